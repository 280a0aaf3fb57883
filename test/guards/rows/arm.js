const entry = (name) => `test/firmware/robots/${name}.test.ts`;
const ANY_TICK = [entry('stops'), 'a stop at any tick'];
const STUCK = [entry('stops'), 'a switch that is stuck open or cut'];
const BAD_TARGET = [entry('bad-targets'), 'is refused by every command that moves'];
const SOLVERS = 'test/firmware/kinematics/solvers.test.ts';
const MOTION = 'test/firmware/robots/arm/motion.test.ts';
const CONTACT = 'test/firmware/geometry/contact.cases.ts';

/** The entries of one fault and one test, from each `[file, guard, without]`. */
const row = (fault, [test, title], ...guards) =>
  guards.map(([file, guard, without]) => ({ fault, file, guard, without, test, title }));

export default [
  row(
    'a solver starts outside the limits',
    [entry('arm-reach'), 'an arm that stands outside its limits'],
    ['firmware/kinematics/chain.ts', 'joint limits', 'value'],
  ),
  row(
    'a target lies far out of reach',
    [entry('arm-reach'), 'a target far out of reach'],
    ['firmware/robots/arm/moves.ts', 'verdict', 'verdict'],
  ),
  row(
    'a target lies far out of reach',
    [SOLVERS, 'a target far out of reach'],
    ['firmware/kinematics/problem.ts', 'no solution', 'FOUND'],
  ),
  row(
    'FABRIK stalls on a straight chain',
    [SOLVERS, 'FABRIK solves a straight chain'],
    ['firmware/kinematics/solvers/fabrik.ts', 'stall', 'MOST_ITERATIONS'],
  ),
  row(
    'a line passes near full stretch',
    [MOTION, 'a line out to full stretch and back'],
    ['firmware/kinematics/solvers/analytic.ts', 'least bend', 'clamp(wanted - squares, -twice, twice)'],
  ),
  row(
    'a line passes near full stretch',
    [SOLVERS, 'a nearby answer never has the other elbow'],
    ['firmware/kinematics/solvers/analytic.ts', 'same elbow', '0'],
  ),
  row(
    'a joint move dips through the table',
    [entry('arm'), 'goes between two points 5 mm above the table'],
    ['firmware/robots/arm/planner/sweep.ts', 'sweep step', 'isInside ? $& : left'],
  ),
  row(
    'only one elbow reaches a point',
    [entry('claw-play'), 'with the one elbow that can'],
    ['firmware/robots/claw/clearance/linkage.ts', 'both elbows', 'side >= 1'],
  ),
  row(
    'servos are pulsed at power-up',
    [entry('servos'), 'pulses nothing at power-up'],
    ['firmware/robots/servos/servo-bank.ts', 'asleep at power-up', '$&, servos.forEach((servo) => servo.wake())'],
  ),
  row(
    'servos start together after power-up',
    [entry('arm'), 'its first move starts the servos one at a time'],
    ['firmware/robots/servos/servo-bank.ts', 'staggered start'],
  ),
  row(
    'a timed servo move is cut short, or lets go',
    [entry('servos'), 'over a move of a second'],
    ['hal/parts/servo/joint-servo.ts', 'timed move', 'undefined'],
    ['hal/parts/servo/joint-servo.ts', 'hold at the end', 'this.leftUs && $&'],
  ),
  row(
    'typing a name shows the internals',
    [entry('servos'), 'gives a short summary'],
    ['firmware/runtime/prompt/reply.ts', 'hidden commands', 'commands'],
  ),
  row(
    'a rectangle is given by swapped corners',
    [CONTACT, 'any two opposite corners'],
    ['firmware/geometry/contact.ts', 'swapped corners', 'a[0][axis] - Math.max(b[0][axis], b[1][axis])'],
  ),
  row(
    'a shape has no size',
    [CONTACT, 'a shape of no size is a point'],
    ['firmware/geometry/distance.ts', 'zero length', 'dx * dx + dy * dy'],
  ),
  row(
    'shapes only touch',
    [CONTACT, 'shapes that only touch'],
    ['firmware/geometry/contact.ts', 'touching', '!(distanceBetween(a, b) >= 0)'],
  ),
  row('a shape has a NaN', [CONTACT, 'a shape with a NaN'], ['firmware/geometry/contact.ts', 'NaN']),
  row(
    'a stop comes in the midst of a run of joints',
    ANY_TICK,
    ['firmware/robots/servos/servo-bank.ts', 'hold on a stop'],
    ['firmware/robots/servos/servo-bank.ts', 'release on a stop'],
    ['firmware/robots/servos/stepper-joint.ts', 'halt on a stop'],
    ['firmware/robots/servos/wiring/wire-steppers.ts', 'release on a stop'],
    ['firmware/robots/servos/wiring/wire-steppers.ts', 'homing on a stop'],
    ['firmware/robots/arm/queue.ts', 'mover on a stop'],
    ['firmware/runtime/prompt/reply.ts', 'refusal in an alarm', 'request()'],
  ),
  {
    fault: 'a stop comes while requests wait',
    file: 'firmware/robots/arm/queue.ts',
    guard: 'queue on a stop',
    also: [['firmware/robots/arm/requests.ts', 'drop on a stop']],
    test: entry('arm'),
    title: 'at any tick holds the arm, and drops what was queued',
  },
  row(
    'a tick of an arm or a claw is late',
    [entry('late'), 'late ticks delay'],
    ['firmware/runtime/tick.ts', 'longest tick', '1e9'],
  ),
  row(
    'a stepper is steered through a late tick',
    [entry('late'), 'a stepper that is steered through a late tick'],
    ['firmware/robots/servos/control/axis.ts', 'late tick', '100 * elapsedUs'],
  ),
  row(
    'a planner starves an arm or a claw',
    [entry('late'), 'a planner that starves'],
    ['firmware/robots/arm/motion/trajectory.ts', 'braking', 'Math.min(UNIT, this.progressIn(this.now))'],
  ),
  row(
    'the host goes away while an arm follows',
    [entry('late'), 'when the host goes away'],
    ['firmware/robots/arm/queue.ts', 'lost host'],
  ),
  row('a limit switch is stuck or cut', STUCK, ['firmware/robots/servos/wiring/wire-steppers.ts', 'limit switch']),
  row(
    'a homing switch is stuck or never trips',
    [entry('other-arms'), 'a homing switch that'],
    ['firmware/robots/servos/homing.ts', 'stuck switch', 'undefined'],
    ['firmware/robots/servos/homing.ts', 'missing switch', 'undefined'],
  ),
  row(
    'a target is no number, or past a limit',
    BAD_TARGET,
    ['hal/parts/servo/angle-limits.ts', 'angle limits', 'isNumber(limit) ? undefined : $&'],
    [
      'hal/parts/servo/joint-servo.ts',
      'pulse is a number',
      'widthUs === undefined ? $& : this.to(this.angleFor(widthUs) / 1000)',
    ],
    ['firmware/robots/servos/stepper-joint.ts', 'bad target'],
    ['firmware/robots/arm/moves.ts', 'bad target'],
    ['firmware/robots/arm/prompt/commands.ts', 'length is a number', '(mm) => mm !== undefined'],
    ['firmware/robots/claw/prompt/commands.ts', 'point is numbers', 'false'],
  ),
  row(
    'more is queued than there is room for',
    [entry('bounds'), 'refuses a request past its queue'],
    ['firmware/robots/arm/queue.ts', 'full queue'],
  ),
].flat();
