import type { ClawRig } from '../../board-profiles/rig-schema.ts';
import type { World } from '../../hal/mock/wiring.ts';
import { rounded } from '../rounded.ts';
import { areClosed, BENCH_STEP_MS, benchWorld, type BenchWorld } from './bench-world.ts';
import { circle, minus, plus, polar, segment, size, touch, type Capsule, type Vector } from './plane.ts';

export type Frame = [t: number, shoulder: number, elbow: number, held: string | null];

export interface ClawWorld extends BenchWorld {
  /** The true angles, every 20 ms. */
  readonly frames: Frame[];
  /** The prizes let go at the drop point, in order. */
  readonly delivered: string[];
  /** The first contact with anything but the prize that the claw went on to grip. */
  readonly collision: { t: number; with: string } | undefined;
  /** The same, once no grip can excuse it: for the box at once, and for a prize when the jaws are closed without it. */
  readonly certainCollision: ClawWorld['collision'];
  /** Each prize as it was laid. One that has been delivered is nowhere. */
  readonly prizes: { name: string; radius: number; at?: Vector }[];
  readonly isClosed: boolean;
  /** So many of the next grips slip off their prize. */
  slips: number;
  /** Takes away every prize, the one held too, and lays these. */
  lay(prizes: ClawRig['prizes']): void;
}

const STEPS_A_FRAME = 4;
/** A prize is delivered if it is let go with the claw this near the drop point. */
export const DROP_RADIUS_MM = 5;
/** Prizes may rest against each other, and a microsecond of pulse moves the claw about this far. */
const GIVE_MM = 0.2;
const BOX = 'the box';

export const vector = ([x, y]: [number, number]): Vector => ({ x, y });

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
    const contacts = new Map<string, number>();
    /** Prizes that the jaws have closed on, until the arm has come away from them. */
    const tried = new Set<string>();
    let held: { prize: ClawWorld['prizes'][number]; offset: Vector } | undefined;
    let steps = 0;

    const world = {
      angles,
      frames: [] as Frame[],
      delivered: [] as string[],
      prizes: [] as ClawWorld['prizes'],
      isClosed: false,
      slips: 0,
      certainCollision: undefined as ClawWorld['collision'],
      lay(prizes: ClawRig['prizes']) {
        world.prizes = prizes.map(({ name, at, radius }) => ({ name, radius, at: vector(at) }));
        held = undefined;
      },
      get collision() {
        const [first] = contacts;
        return first && { t: first[1], with: first[0] };
      },
    };

    function workJaws(tip: Vector): void {
      const closed = areClosed(angles.gripper, rig.arm);
      const claw = circle(tip, rig.arm.clawRadius);
      const caught =
        closed && !world.isClosed && world.prizes.find(({ at, radius }) => at && touch(circle(at, radius), claw));
      world.isClosed = closed;
      if (caught) {
        tried.add(`prize ${caught.name}`);
        contacts.delete(`prize ${caught.name}`);
        if (world.slips) world.slips--;
        else held = { prize: caught, offset: minus(caught.at!, tip) };
      }
      if (!held) return;
      held.prize.at = plus(tip, held.offset);
      if (closed) return;
      if (size(minus(tip, vector(rig.drop))) <= DROP_RADIUS_MM) {
        world.delivered.push(held.prize.name);
        held.prize.at = undefined;
      }
      held = undefined;
    }

    function step(): void {
      const t = wiring.nowUs() / 1e6;
      const [base, elbow, tip] = jointsOf(rig, angles.shoulder, angles.elbow);
      workJaws(tip);
      const arm = [segment(base, elbow), segment(elbow, tip), circle(tip, rig.arm.clawRadius)];
      if (held) arm.push(circle(held.prize.at!, held.prize.radius));
      const note = (name: string, shape: Capsule): void => {
        if (!arm.some((part) => touch(part, shape, GIVE_MM))) tried.delete(name);
        else if (!contacts.has(name) && !tried.has(name)) contacts.set(name, t);
      };
      for (const wall of walls) note(BOX, wall);
      for (const prize of world.prizes) {
        if (prize.at && prize !== held?.prize) note(`prize ${prize.name}`, circle(prize.at, prize.radius));
      }
      if (contacts.has(BOX)) world.certainCollision ??= { t: contacts.get(BOX)!, with: BOX };
      if (world.isClosed) world.certainCollision ??= world.collision;
      if (steps++ % STEPS_A_FRAME === 0)
        world.frames.push([t, rounded(angles.shoulder, 3), rounded(angles.elbow, 3), held?.prize.name ?? null]);
    }

    if (rig.gripSwitch) wiring.pin(rig.gripSwitch.pin).drive(() => !held);
    if (rig.controls?.type === 'joystick')
      for (const pin of [rig.controls.x, rig.controls.y]) wiring.pin(pin).drive(0.5);
    world.lay(rig.prizes);
    step();
    wiring.every(BENCH_STEP_MS, step);
    return world;
  };
}
