// Alarm numbers are shown on the display and listed in docs/repl.md. A number never changes its meaning.
export const ALARM_STOPPED = 1;
export const ALARM_STOP_SWITCH = 2;
export const ALARM_EXCEPTION = 3;
export const ALARM_LOW_BATTERY = 4;
export const ALARM_I2C = 5;
export const ALARM_LIMIT_SWITCH = 6;
export const ALARM_LOST = 7;
export const ALARM_GRIP_SWITCH = 8;

export interface Alarm {
  code: number;
  cause: string;
}

export function describeAlarm(alarm: Alarm): string {
  return `alarm ${alarm.code}, ${alarm.cause}`;
}
