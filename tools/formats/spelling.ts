import { distance } from 'fastest-levenshtein';

/** Two letters that have changed places are two edits apart. */
const MOST_EDITS = 2;

/** The choice that `word` is a slip of the fingers away from, if there is one. */
export function meantBy(word: string, choices: string[]): string | undefined {
  const edits = (choice: string): number => distance(word.toLowerCase(), choice.toLowerCase());
  const near = choices.filter((choice) => edits(choice) <= Math.min(MOST_EDITS, choice.length - 1));
  return near.sort((a, b) => edits(a) - edits(b))[0];
}
