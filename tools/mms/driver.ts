import { STEPS, type Cell } from '../../sim/worlds/maze.ts';
import type { Route, RouteMove } from '../maze/plan.ts';
import type { MmsLink } from './link.ts';

/** The reset button was pressed, and mms has put the mouse back at the start. */
export class WasReset extends Error {}

class NoHalfSteps extends Error {}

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
  /** mms 1.1 has none. It is not known until one has been tried. */
  hasHalfSteps: boolean | undefined;
  private readonly link: MmsLink;
  /** In eighths of a circle, clockwise from north. */
  private facing = 0;
  private halfSteps = 0;
  /** Since the start of the route that it follows. */
  private wholeCells = 0;

  constructor(link: MmsLink) {
    this.link = link;
  }

  async arrive(): Promise<void> {
    const count = this.halfSteps;
    this.halfSteps = 0;
    if (!count) return;
    if (count % 2 || this.facing % 2) return this.moveByHalves(count);
    await this.move(`moveForward ${count / 2}`);
    this.wholeCells += count / 2;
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

  /** Where mms has no half steps, it drives the rest of the route cell by cell. */
  async follow(heading: number, { route, moves }: Route): Promise<void> {
    this.wholeCells = 0;
    try {
      await this.sprint(heading, moves);
    } catch (error) {
      if (!(error instanceof NoHalfSteps)) throw error;
      await this.walk(route.slice(this.wholeCells));
    }
  }

  private async walk(cells: Cell[]): Promise<void> {
    for (const [i, [x, y]] of cells.slice(1).entries())
      await this.stepTo(STEPS.findIndex(([dx, dy]) => x === cells[i][0] + dx && y === cells[i][1] + dy));
    await this.arrive();
  }

  private async sprint(heading: number, moves: RouteMove[]): Promise<void> {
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

  /** mms never answers a command that it lacks, so a question goes with it, and the first answer tells. */
  private async moveByHalves(count: number): Promise<void> {
    const command = `moveForwardHalf ${count}`;
    if (this.hasHalfSteps) return this.move(command);
    this.link.tell(command);
    this.link.tell('wasReset');
    const first = await this.link.hear(command, /^(ack|true|false)$/);
    this.hasHalfSteps = first === 'ack';
    const wasReset = this.hasHalfSteps ? await this.link.hear('wasReset', /^(true|false)$/) : first;
    if (wasReset === 'true') await this.startOver();
    if (!this.hasHalfSteps) throw new NoHalfSteps();
  }

  private async move(command: string): Promise<void> {
    await this.link.ask(command, /^ack$/);
    if (await this.link.isTrue('wasReset')) await this.startOver();
  }

  private async startOver(): Promise<never> {
    await this.link.ask('ackReset', /^ack$/);
    this.facing = 0;
    throw new WasReset();
  }
}
