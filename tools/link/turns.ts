export type InTurn = <T>(task: () => T | Promise<T>) => Promise<T>;

/** Runs tasks one at a time, in the order given. One that fails does not hold up the next. */
export function createTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
