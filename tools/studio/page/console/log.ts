import { byId, changeDetector, element } from '../dom.ts';

/** What each robot has printed, by its name, so that it outlasts a restart. */
export interface Log {
  print(name: string, line: string, isTyped: boolean): void;
  /** Goes to the last line, and keeps up with it until a person scrolls back. */
  follow(): void;
  draw(name: string): void;
}

const MOST_LINES = 500;

export function createLog(): Log {
  const box = byId('log');
  const logs = new Map<string, { lines: HTMLElement[]; count: number }>();
  const isOtherLog = changeDetector();
  let isFollowing = true;
  /** Where this last left it. A box that shrinks leaves its end too, but only a person scrolls it back. */
  let leftAt = 0;

  function follow(): void {
    [isFollowing, leftAt] = [true, 0];
  }

  return {
    follow,
    print(name, line, isTyped) {
      const own = logs.get(name) ?? { lines: [], count: 0 };
      logs.set(name, own);
      own.count++;
      const className = isTyped ? 'typed' : /^(error|Uncaught)/.test(line) ? 'bad' : '';
      if (own.lines.push(element('div', { className }, isTyped ? `> ${line}` : line)) > MOST_LINES)
        own.lines.shift();
    },
    draw(name) {
      const own = logs.get(name);
      const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 2;
      isFollowing = isAtEnd || (isFollowing && box.scrollTop >= leftAt);
      const hasNews = isOtherLog(own, own?.count);
      if (hasNews) {
        const lines = own?.lines ?? [];
        // A screen reader announces what is added, so the lines that stay are left in place.
        while (box.firstChild && !lines.includes(box.firstChild as HTMLElement)) box.firstChild.remove();
        box.append(...lines.filter((line) => !line.isConnected));
      }
      if (isFollowing && (hasNews || !isAtEnd)) box.scrollTop = box.scrollHeight;
      leftAt = box.scrollTop;
    },
  };
}
