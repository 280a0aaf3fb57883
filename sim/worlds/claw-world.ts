import type { ClawRig } from '../../board-profiles/rig-schema.ts';
import type { World } from '../../hal/mock/wiring.ts';
import { BENCH_STEP_MS, benchWorld, type BenchWorld } from './bench-world.ts';
import { circle, minus, plus, polar, segment, size, touch, type Capsule, type Vector } from './plane.ts';
import { rounded } from './rest.ts';

export type Frame = [t: number, shoulder: number, elbow: number, held: string | null];

export interface ClawWorld extends BenchWorld {
  /** The true angles, every 20 ms. */
  readonly frames: Frame[];
  /** The prizes let go at the drop point, in order. */
  readonly delivered: string[];
  /** The first contact with anything but the prize that the claw went on to grip. */
  readonly collision: { t: number; with: string } | undefined;
}

const STEPS_A_FRAME = 4;
const DROP_RADIUS_MM = 5;
/** Prizes may rest against each other, and a microsecond of pulse moves the claw about this far. */
const GIVE_MM = 0.2;
/** The jaws hold once they are this part of the way from open to closed. */
const HOLDING = 0.8;

const vector = ([x, y]: [number, number]): Vector => ({ x, y });

/** The shoulder, the elbow and the claw. */
export function jointsOf({ arm }: ClawRig, shoulderDeg: number, elbowDeg: number): Vector[] {
  const elbow = plus(vector(arm.base), polar(arm.links[0], shoulderDeg));
  return [vector(arm.base), elbow, plus(elbow, polar(arm.links[1], shoulderDeg + elbowDeg))];
}

export function wallsOf({ box }: ClawRig): Capsule[] {
  const corners = [
    vector([box.left, box.top]),
    vector([box.left, box.bottom]),
    vector([box.right, box.bottom]),
    vector([box.right, box.top]),
  ];
  return corners.slice(1).map((corner, i) => segment(corners[i], corner));
}

/** A claw over a box of prizes. A prize that is let go away from the drop point stays where it is. */
export function clawWorld(rig: ClawRig): World<ClawWorld> {
  return (wiring) => {
    const { angles } = benchWorld(rig)(wiring);
    const walls = wallsOf(rig);
    const lying = new Map(rig.prizes.map((prize) => [prize.name, circle(vector(prize.at), prize.radius)]));
    const frames: Frame[] = [];
    const delivered: string[] = [];
    const contacts = new Map<string, number>();
    let held: { name: string; offset: Vector; radius: number } | undefined;
    let [wasClosed, steps] = [false, 0];

    function workJaws(tip: Vector): void {
      const closed = (angles.gripper - rig.arm.openDeg) / (rig.arm.closedDeg - rig.arm.openDeg) >= HOLDING;
      const caught =
        closed && !wasClosed && [...lying].find(([, prize]) => touch(prize, circle(tip, rig.arm.clawRadius)));
      wasClosed = closed;
      if (caught) {
        const [name, prize] = caught;
        held = { name, offset: minus(prize.from, tip), radius: prize.radius };
        lying.delete(name);
        contacts.delete(`prize ${name}`);
      } else if (held && !closed) {
        if (size(minus(tip, vector(rig.drop))) <= DROP_RADIUS_MM) delivered.push(held.name);
        else lying.set(held.name, circle(plus(tip, held.offset), held.radius));
        held = undefined;
      }
    }

    function step(): void {
      const t = wiring.nowUs() / 1e6;
      const [base, elbow, tip] = jointsOf(rig, angles.shoulder, angles.elbow);
      workJaws(tip);
      const arm = [segment(base, elbow), segment(elbow, tip), circle(tip, rig.arm.clawRadius)];
      if (held) arm.push(circle(plus(tip, held.offset), held.radius));
      const note = (name: string, shape: Capsule): void => {
        if (!contacts.has(name) && arm.some((part) => touch(part, shape, GIVE_MM))) contacts.set(name, t);
      };
      for (const wall of walls) note('the box', wall);
      for (const [name, prize] of lying) note(`prize ${name}`, prize);
      if (steps++ % STEPS_A_FRAME === 0)
        frames.push([t, rounded(angles.shoulder, 3), rounded(angles.elbow, 3), held?.name ?? null]);
    }

    step();
    wiring.every(BENCH_STEP_MS, step);
    return {
      angles,
      frames,
      delivered,
      get collision() {
        const [first] = contacts;
        return first && { t: first[1], with: first[0] };
      },
    };
  };
}
