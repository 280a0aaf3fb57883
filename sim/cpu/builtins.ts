import type { Step, Tally } from './tally.ts';

const each = (names: string, step: Step | undefined): [string, Step | undefined][] =>
  names.split(' ').map((name) => [name, step]);

/** Objects whose functions are found in a table, after a search of their prototypes. */
export const STATIC_OWNERS = new Set(['Math', 'JSON', 'Object', 'Array', 'String', 'E', 'Promise']);

/** The members of arrays, strings and functions, and the step that a call of one takes for each item of its owner. */
export const MEMBERS = new Map([
  ...each('length buffer byteLength byteOffset subarray set push pop charAt charCodeAt apply bind call', undefined),
  ...each('toString startsWith endsWith repeat padStart padEnd join slice concat substring', undefined),
  ...each('forEach map every some reduce find findIndex filter', 'visitedItem'),
  ...each('indexOf lastIndexOf includes split', 'comparedItem'),
  ...each('shift unshift splice', 'listStep'),
  ...each('fill reverse', 'filledItem'),
  ...each('toLowerCase toUpperCase trim', 'joinedCharacter'),
]);

/** The step that a call takes for each item of its result. */
export const BY_RESULT = new Map([
  ...each('slice concat substring', 'copiedItem'),
  ...each('keys values entries', 'listedKey'),
  ...each('join stringify', 'printedCharacter'),
  ...each('repeat padStart padEnd', 'joinedCharacter'),
]);

/** And for each item of its first argument, or for `apply` its second. */
export const BY_ARGUMENT = new Map([
  ...each('set assign', 'copiedItem'),
  ...each('parse', 'printedCharacter'),
  ...each('CRC32 atob', 'checkedByte'),
  ...each('apply', 'appliedArgument'),
]);

export const MATHS = new Map([
  ...each('sqrt', 'sqrt'),
  ...each('sin cos tan asin acos atan atan2', 'trig'),
  ...each('pow exp log', 'power'),
]);

/** The cost of one item of an array, of a typed array and of a string. The last two are copied byte by byte. */
export function forEachItem(step: Step): Tally[] {
  const steps: Step[] = step === 'copiedItem' ? [step, 'typedItem', 'joinedCharacter'] : [step, step, step];
  return steps.map((each) => ({ [each]: 1 }));
}
