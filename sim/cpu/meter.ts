import type { Host, Meter } from '../engines/engine.ts';
import type { Prices } from './tally.ts';

/**
 * The functions that an instrumented program calls. Both engines run the text of this function, so it must name
 * nothing outside itself and keep to Espruino's dialect. In place of the time, each request then carries the count of
 * instructions since the program woke; and `idle` carries their owners, as "owner,count,owner,count".
 */
export function installMeter(
  scope: Record<string, unknown>,
  tell: Host,
  ask: Host,
  prices: Prices,
  owners: number,
): Meter {
  // The last is the sum. In a typed array, Node adds to it without making a new number.
  const spent = new Float64Array(owners + 1);
  let payers: number[] = [];
  let isFirstTurn = false;

  function pay(owner: number, cost: number): void {
    if (!cost) return;
    if (!spent[owner]) payers.push(owner);
    spent[owner] += cost;
    spent[owners] += cost;
  }

  function isTyped(value: unknown): value is Uint8Array {
    return typeof value === 'object' && !!value && (value as Uint8Array).byteLength !== undefined;
  }

  function sized(value: unknown, owner: number, ofList: number, ofTyped: number, ofText: number): unknown {
    if (Array.isArray(value)) pay(owner, value.length * ofList);
    else if (typeof value === 'string') pay(owner, value.length * ofText);
    else if (isTyped(value)) pay(owner, (value.length || 0) * ofTyped);
    return value;
  }

  scope.$held = undefined;
  scope.$pay = pay;
  scope.$litter = (blocks: number) => void tell('litter', spent[owners], '', blocks, 0);
  scope.$fork = (value: unknown, owner: number, ifTrue: number, ifFalse: number) => {
    pay(owner, value ? ifTrue : ifFalse);
    return value;
  };
  scope.$nullish = (value: unknown, owner: number, ifNullish: number, ifNot: number) => {
    pay(owner, value === undefined || value === null ? ifNullish : ifNot);
    return value;
  };
  scope.$loop = () => void (isFirstTurn = true);
  scope.$turn = (value: unknown, owner: number, ifTrue: number, ifNever: number) => {
    pay(owner, value ? ifTrue : isFirstTurn ? ifNever : 0);
    isFirstTurn = false;
    return value;
  };
  // An array is a linked list, searched from its head.
  scope.$index = (owner: number, list: unknown, index: unknown) => {
    if (typeof index !== 'number') pay(owner, prices.listIndex + 4 * prices.listStep);
    else if (Array.isArray(list))
      pay(owner, prices.listIndex + Math.max(0, Math.min(index | 0, list.length)) * prices.listStep);
    else pay(owner, typeof list === 'string' ? prices.textIndex : prices.typedIndex);
    return index;
  };
  // A method is looked for among the items first.
  scope.$member = (value: unknown, owner: number, ofList?: number, ofTyped?: number, ofText?: number) => {
    if (Array.isArray(value)) pay(owner, prices.listMember + value.length * prices.entry);
    else pay(owner, typeof value !== 'object' || isTyped(value) ? prices.listMember : prices.field);
    return ofList === undefined ? value : sized(value, owner, ofList, ofTyped!, ofText!);
  };
  scope.$sized = sized;

  function rest(): void {
    const total = spent[owners];
    let text = '';
    for (let i = 0; i < payers.length; i++) {
      text += (i ? ',' : '') + payers[i] + ',' + spent[payers[i]];
      spent[payers[i]] = 0;
    }
    payers = [];
    spent[owners] = 0;
    tell('idle', total, text, 0, 0);
  }

  return {
    tell: (request, _, text, a, b) => void (request === 'idle' ? rest() : tell(request, spent[owners], text, a, b)),
    ask: (request, _, text, a, b, memory) => ask(request, spent[owners], text, a, b, memory),
    getTime: () => (ask('getTime', spent[owners], '', 0, 0) as number) / 1000000,
  };
}

/** An expression for the function of `scope`, `tell` and `ask` that installs the meter. */
export function meterScript(prices: Prices, owners: number): string {
  return `(function(scope,tell,ask){return (${installMeter.toString()})(scope,tell,ask,${JSON.stringify(prices)},${owners})})`;
}
