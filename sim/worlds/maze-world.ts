import type { MouseRig } from '../../board-profiles/rig-schema.ts';
import { fakeStepDirMotor } from '../../hal/mock/devices/steppers.ts';
import type { World } from '../../hal/mock/wiring.ts';
import { connectSensor } from './ir.ts';
import { CELL_MM, MazeGeometry, type Pose } from './maze-geometry.ts';
import type { Maze } from './maze.ts';
import { restInputs, rounded } from './rest.ts';

/** Seconds, millimetres from the centre of the south-west post, and degrees anticlockwise from east. */
export type TimedPose = [t: number, x: number, y: number, heading: number];

export interface MazeWorld {
  /** The middle of the axle, every 10 ms. */
  readonly poses: TimedPose[];
  /** Where the body first touched a wall or a post. The mouse is stuck from then on. */
  readonly crash: TimedPose | undefined;
}

const STEP_MS = 5;
const STEPS_A_POSE = 2;

/** A mouse in the middle of a maze's start cell, facing north. Step pulses move it, and its sensors see the walls. */
export function mazeWorld(rig: MouseRig, maze: Maze): World<MazeWorld> {
  return (wiring) => {
    const geometry = new MazeGeometry(maze);
    const pose: Pose = {
      x: (maze.start[0] + 0.5) * CELL_MM,
      y: (maze.start[1] + 0.5) * CELL_MM,
      heading: Math.PI / 2,
    };
    const timed = (): TimedPose => [
      wiring.nowUs() / 1e6,
      rounded(pose.x, 3),
      rounded(pose.y, 3),
      rounded(degreesOf(pose), 3),
    ];
    const world = { poses: [timed()], crash: undefined as TimedPose | undefined };

    const [leftRolled, rightRolled] = [rig.wheels.left, rig.wheels.right].map((wheel) => {
      const motor = fakeStepDirMotor(wheel)(wiring);
      const mmPerStep =
        ((wheel.reversed ? -1 : 1) * Math.PI * rig.wheels.diameterMm) / (wheel.stepsPerTurn * wheel.microsteps);
      let counted = 0;
      return (): number => {
        const steps = motor.steps - counted;
        counted += steps;
        return steps * mmPerStep;
      };
    });

    function move(): Pose {
      const [leftMm, rightMm] = [leftRolled(), rightRolled()];
      if (world.crash || (!leftMm && !rightMm)) return pose;
      const turn = (rightMm - leftMm) / rig.wheels.trackMm;
      pose.x += ((leftMm + rightMm) / 2) * Math.cos(pose.heading + turn / 2);
      pose.y += ((leftMm + rightMm) / 2) * Math.sin(pose.heading + turn / 2);
      pose.heading += turn;
      if (geometry.touches(pose, rig.body)) world.crash = timed();
      return pose;
    }

    let steps = 0;
    wiring.every(STEP_MS, () => {
      move();
      if (++steps % STEPS_A_POSE === 0) world.poses.push(timed());
    });
    for (const sensor of Object.values(rig.sensors)) connectSensor(wiring, sensor, geometry, move);
    restInputs(wiring, rig);
    return world;
  };
}

function degreesOf({ heading }: Pose): number {
  return ((((heading * 180) / Math.PI) % 360) + 360) % 360;
}
