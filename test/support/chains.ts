// Chains written out by hand, for cases that also run on the interpreter.

const [Z, Y, X] = [
  [0, 0, 1],
  [0, -1, 0],
  [1, 0, 0],
];
const hinge = (offsetMm, axis, low, high) => ({ offsetMm, axis, limitsDeg: [low, high] });
const chain = (hinges, tipMm, lengthMm) => ({ hinges, tipMm, tipTurn: [0, 0, 0, 1], lengthMm });

/** Links of 0, 50, 50, 50 and 50 along x, times `scale`. */
export const straightChain = (scale = 1) =>
  chain(
    [0, 50, 50, 50].map((x, i) => hinge([x * scale, 0, 0], i & 1 ? Y : Z, -180, 180)),
    [50 * scale, 0, 0],
    200 * scale,
  );

/** At 0 degrees it lies level along x. */
export const WRISTED = chain(
  [
    hinge([0, 0, 0], Z, -90, 90),
    hinge([0, 0, 60], Y, 0, 180),
    hinge([100, 0, 0], Y, -150, 150),
    hinge([100, 0, 0], Y, -100, 100),
  ],
  [60, 0, 0],
  320,
);

export const WRISTED_PLANE = {
  originMm: [0, 0, 0],
  frame: [X, [0, 1, 0], Z],
  baseSign: 1,
  asideMm: 0,
  shoulderMm: [0, 60],
  reachMm: 320,
  links: [100, 100, 60].map((lengthMm) => ({ lengthMm, zeroDeg: 0, sign: 1 })),
  runsMm: [
    [0, 0, 60],
    [100, 0, 0],
    [100, 0, 0],
    [60, 0, 0],
  ],
};

export const SIX = chain(
  WRISTED.hinges
    .slice(0, 3)
    .concat([hinge([50, 0, 0], X, -170, 170), hinge([50, 0, 0], Y, -100, 100), hinge([30, 0, 0], X, -170, 170)]),
  [30, 0, 0],
  320,
);
