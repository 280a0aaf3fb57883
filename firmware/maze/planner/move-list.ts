import type { i32 } from '../../math/integers.ts';
import { AMOUNT_SHIFT, isRun, kindOf, PACE_SHIFT } from '../moves.ts';
import { FAST, FROM_DIAGONAL, REST, SLOW, STRAIGHT, TIGHT_TURN, TO_DIAGONAL, type Pace } from '../timing.ts';
import type { Route } from './route.ts';

/** A route as moves, with each straight and each diagonal merged into one. It starts facing the route's first step. */
export class MoveList {
  moves!: Uint16Array;
  count = 0;
  isBusy = false;
  private step = 0;
  /** `FROM_DIAGONAL`, if the last move ended on one. */
  private from = 0;

  begin(): void {
    this.count = 0;
    this.step = 0;
    this.from = 0;
    this.isBusy = true;
  }

  /** Reads one turn, or one step of a run. */
  advance(route: Route): void {
    if (this.step >= route.length) {
      this.endLastAt(REST);
      this.isBusy = false;
      return;
    }
    if (!this.from) this.step++;
    const side = route.bendAt(this.step);
    let kind = STRAIGHT;
    if (side) {
      kind = this.from;
      if (route.bendAt(++this.step) === side) {
        kind += TIGHT_TURN;
        this.step++;
      }
      this.from = route.bendAt(this.step) ? FROM_DIAGONAL : 0;
      if (this.from) kind += TO_DIAGONAL;
    }
    this.add(kind, isRun(kind) ? 1 : side);
  }

  private add(kind: i32, amount: i32): void {
    const last = this.count - 1;
    if (isRun(kind) && last >= 0 && kindOf(this.moves[last]) === kind) {
      this.moves[last] += 1 << AMOUNT_SHIFT;
      return;
    }
    const pace = kind & TIGHT_TURN ? SLOW : FAST;
    if (pace === SLOW) this.endLastAt(SLOW);
    this.moves[this.count++] = kind | (pace << PACE_SHIFT) | (amount << AMOUNT_SHIFT);
  }

  private endLastAt(pace: Pace): void {
    const last = this.count - 1;
    if (last >= 0) this.moves[last] = (this.moves[last] & ~(3 << PACE_SHIFT)) | (pace << PACE_SHIFT);
  }
}
