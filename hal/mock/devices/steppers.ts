import type { World } from '../wiring.ts';

export interface FakeStepper {
  /** Steps that the shaft has made, forward less backward. */
  readonly steps: number;
  readonly isPowered: boolean;
}

export interface FakeStepDirMotor extends FakeStepper {
  /** The rate at which a timer is driving it, negative if backward. */
  readonly stepsPerS: number;
}

export interface StepDirWiring {
  step: string;
  direction: string;
  enable?: string;
  directionSetupUs?: number;
}

/** Steps on each rising edge while enabled. An edge that comes too soon after a change of direction is lost. */
export function fakeStepDirMotor(pins: StepDirWiring): World<FakeStepDirMotor> {
  return (wiring) => {
    const [step, direction] = [wiring.pin(pins.step), wiring.pin(pins.direction)];
    const enable = pins.enable === undefined ? undefined : wiring.pin(pins.enable);
    const isPowered = (): boolean => !enable || (enable.isOutput && !enable.isHigh);
    const signNow = (): number => (isPowered() ? (direction.isHigh ? 1 : -1) : 0);
    let [steps, counted, sign, readyUs] = [0, step.edges, signNow(), 0];

    function settle(): number {
      if (wiring.nowUs() >= readyUs) steps += sign * (step.edges - counted);
      counted = step.edges;
      return steps;
    }

    function turn(): void {
      settle();
      if (signNow() !== sign) readyUs = wiring.nowUs() + (pins.directionSetupUs ?? 1);
      sign = signNow();
    }

    step.onWrite(settle);
    direction.onWrite(turn);
    enable?.onWrite(turn);
    return {
      get steps() {
        return settle();
      },
      get stepsPerS() {
        return sign * step.hz;
      },
      get isPowered() {
        return isPowered();
      },
    };
  };
}

/** The rotor follows the coils' field by the shorter way round. It counts half steps. */
export function fakeFourWireMotor(coilPins: string[]): World<FakeStepper> {
  return (wiring) => {
    const coils = coilPins.map((pin) => wiring.pin(pin));
    let [steps, changedUs] = [0, 0];
    let rotor: number | undefined;
    let field: number | undefined;

    function follow(): number {
      if (field !== undefined) {
        steps += ((field - (rotor ?? field) + 12) % 8) - 4;
        rotor = field;
      }
      return steps;
    }

    function onCoil(): void {
      // The rotor is too slow to notice the patterns between the four writes of one step.
      if (wiring.nowUs() > changedUs) follow();
      changedUs = wiring.nowUs();
      const [east, north, west, south] = coils.map((coil) => Number(coil.isHigh));
      const [x, y] = [east - west, north - south];
      field = x || y ? (Math.round((Math.atan2(y, x) * 4) / Math.PI) + 8) % 8 : undefined;
    }

    for (const coil of coils) coil.onWrite(onCoil);
    return {
      get steps() {
        return follow();
      },
      get isPowered() {
        return field !== undefined;
      },
    };
  };
}
