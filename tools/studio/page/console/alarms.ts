import { hasAlarm } from '../../../runs/operate.ts';
import { byId, element } from '../dom.ts';
import { alarmIn } from '../foot.ts';
import type { Robot } from '../robots/robot.ts';

const MOST_ALARMS = 20;

/** Lists each alarm with its remedy, until it is over. Returns what looks for news among the robots. */
export function createAlarms(): (robots: Robot[]) => void {
  const list = byId('alarms');
  const active = new Map<Robot, { alarm: string; item: HTMLElement }>();

  function end(robot: Robot, how: string): void {
    const { item } = active.get(robot)!;
    item.classList.add('over');
    item.lastChild!.textContent = how;
    active.delete(robot);
  }

  return (robots) => {
    for (const robot of active.keys())
      if (!robots.includes(robot)) end(robot, robot.isSimulated ? 'restarted since' : 'disconnected since');
    for (const robot of robots) {
      const { status } = robot.sight;
      // A board that cannot be asked has cleared nothing.
      if (status.startsWith('error')) continue;
      const [alarm, remedy] = hasAlarm(status) ? alarmIn(status) : [];
      if (alarm === active.get(robot)?.alarm) continue;
      if (active.has(robot)) end(robot, 'cleared');
      if (!alarm) continue;
      const time = new Date().toLocaleTimeString([], { hour12: false });
      const className = robot.isSimulated ? 'simulated' : '';
      const heading = element('b', {}, `${time} ${robot.isSimulated ? 'simulated ' : ''}${robot.name}: ${alarm}`);
      const item = element('li', { className }, heading, remedy);
      active.set(robot, { alarm, item });
      list.prepend(item);
      list.children[MOST_ALARMS]?.remove();
    }
  };
}
