import type { RouteMove } from '../maze/plan.ts';
import type { MmsLink } from './link.ts';

/** The reset button was pressed, and mms has put the mouse back at the start. */
export class WasReset extends Error {}

/** Each turn to the right, as half steps and eighths of a circle by turns. */
const STROKES: Record<string, number[]> = {
  90: [2, 2, 2],
  180: [2, 2, 2, 2, 2],
  in45: [1, 1, 1],
  out45: [1, 1, 1],
  in135: [1, 1, 1, 2, 1],
  out135: [1, 2, 1, 1, 1],
  v90: [1, 2, 1],
};

/** Moves the mouse of mms. It holds steps back until it must turn or look, since a long move scores better. */
export class Driver {
  private readonly link: MmsLink;
  /** In eighths of a circle, clockwise from north. */
  private facing = 0;
  private halfSteps = 0;

  constructor(link: MmsLink) {
    this.link = link;
  }

  async arrive(): Promise<void> {
    const count = this.halfSteps;
    this.halfSteps = 0;
    if (!count) return;
    await this.move(count % 2 || this.facing % 2 ? `moveForwardHalf ${count}` : `moveForward ${count / 2}`);
  }

  /** A bit for each heading that has a wall. The one behind is the way that it came, or the outer wall. */
  async look(): Promise<number> {
    await this.arrive();
    let walls = 0;
    for (const [side, turn] of Object.entries({ Front: 0, Right: 1, Left: 3 })) {
      if (await this.link.isTrue(`wall${side}`)) walls |= 1 << ((this.facing / 2 + turn) & 3);
    }
    return walls;
  }

  async stepTo(heading: number): Promise<void> {
    await this.face(heading);
    this.halfSteps += 2;
  }

  async follow(heading: number, moves: RouteMove[]): Promise<void> {
    await this.face(heading);
    for (const { move, count = 0, side } of moves) {
      const strokes = STROKES[move] ?? [move === 'straight' ? 2 * count : count];
      for (const [i, amount] of strokes.entries()) {
        if (i % 2) await this.turn(side === 'right' ? amount : -amount);
        else this.halfSteps += amount;
      }
    }
    await this.arrive();
  }

  private async face(heading: number): Promise<void> {
    const eighths = ((2 * heading - this.facing + 10) % 8) - 2;
    if (eighths === 4) await this.turn(2);
    if (eighths) await this.turn(Math.min(2, eighths));
  }

  private async turn(eighths: number): Promise<void> {
    await this.arrive();
    this.facing = (this.facing + eighths) & 7;
    await this.move(`turn${eighths > 0 ? 'Right' : 'Left'}${eighths % 2 ? '45' : ''}`);
  }

  private async move(command: string): Promise<void> {
    await this.link.ask(command, /^ack$/);
    if (!(await this.link.isTrue('wasReset'))) return;
    await this.link.ask('ackReset', /^ack$/);
    this.facing = 0;
    throw new WasReset();
  }
}
