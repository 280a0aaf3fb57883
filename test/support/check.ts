// Assertions that run on a board as well as in Node.

export function equal(actual, expected) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`expected ${wanted}, got ${got}`);
}

export function near(actual, expected, tolerance) {
  if (!(Math.abs(actual - expected) <= tolerance))
    throw new Error(`expected ${expected} within ${tolerance}, got ${actual}`);
}

/** Runs a planner to its end, and returns the number of pieces that it came in. */
export function finish(job) {
  let pieces = 0;
  for (; job; pieces++) job = job();
  return pieces;
}

/** Runs a planner, and returns what it gives to `then`. */
export function resultOf(plan) {
  let result;
  finish(plan((value) => void (result = value)));
  return result;
}
