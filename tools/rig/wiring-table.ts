import { BOARDS } from '../../board-profiles/boards/index.ts';
import { servosOf } from '../../board-profiles/motors.ts';
import type { Rig } from '../../board-profiles/rig-schema.ts';
import { formatTable } from '../draw/table.ts';
import { fieldOf, isTimed, pinUses, type Need } from './pin-uses.ts';

const SIGNALS: Record<Need, string> = {
  output: 'output',
  input: 'input',
  analog: 'analog input',
  servo: 'servo pulses',
  step: 'step pulses',
  i2c: 'I2C',
  button: 'input',
  led: 'output',
};

/** A driver's inputs float at boot, in an upload and after a reset. These hold them at rest, by the rig's field. */
const PULLS: Record<string, string> = { step: '10 kΩ to GND', enable: '10 kΩ to 3.3 V' };

export function wiringTable(rig: Rig): string {
  const rows = pinUses(rig).map((use) => {
    const { timer, caution, onBoard } = BOARDS[rig.board].pins[use.pin];
    const usesTimer = timer && isTimed(BOARDS[rig.board], use);
    const notes = [
      usesTimer && `${timer.name} channel ${timer.channel}`,
      PULLS[use.path.at(-1)!],
      onBoard && 'on the board',
      caution && `caution: ${caution}`,
    ];
    return [use.pin, fieldOf(use), SIGNALS[use.need], notes.filter(Boolean).join('; ')];
  });
  for (const [name, { channel }] of Object.entries(servosOf(rig))) {
    if (channel !== undefined) rows.push([`PCA9685 ${channel}`, `servos.${name}.channel`, SIGNALS.servo, '']);
  }
  return formatTable([['Pin', 'Field', 'Signal', 'Notes'], ...rows]);
}
