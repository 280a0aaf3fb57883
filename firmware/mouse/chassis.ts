import type { Stepper } from '../../hal/drivers/stepper.ts';
import { createDrive, type Drive } from './drive.ts';
import { createLocator, type Locator } from './locator.ts';
import { createMotion, type Motion, type MotionSettings } from './motion.ts';
import { createPath, type Path } from './path.ts';
import { createSight, type Sight } from './sight.ts';
import type { Eyes } from './walls.ts';

/** All that senses and moves. */
export interface Chassis {
  eyes: Eyes;
  locator: Locator;
  drive: Drive;
  sight: Sight;
  path: Path;
  motion: Motion;
}

export function createChassis(left: Stepper, right: Stepper, eyes: Eyes, settings: MotionSettings): Chassis {
  const locator = createLocator();
  const drive = createDrive(left, right, locator, settings);
  const path = createPath(settings);
  const sight = createSight(eyes, locator, drive);
  return { eyes, locator, drive, sight, path, motion: createMotion(drive, path, locator, settings) };
}
