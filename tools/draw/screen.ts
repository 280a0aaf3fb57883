import { clearScreenDown, moveCursor } from 'node:readline';

/** Somewhere to show a picture that changes. */
export interface Screen {
  /** The most lines that a picture may have. */
  rows: number;
  show(picture: string): void;
  close(): void;
}

const LEAST_ROWS = 8;
/** Lines that a pinned picture leaves for the prompt. */
const PROMPT_ROWS = 8;

const out = process.stdout;
const fitted = (picture: string): string[] =>
  picture.split('\n').map((text) => text.slice(0, (out.columns || 80) - 1));

/** For a file or a pipe: one picture after another. */
export function printingScreen(): Screen {
  return { rows: Infinity, show: (picture) => console.log(`${picture}\n`), close() {} };
}

/** Each picture takes the place of the last, and the last is wiped at the end. */
export function redrawingScreen(): Screen {
  let shown = 0;
  const close = (): void => {
    moveCursor(out, 0, -shown);
    clearScreenDown(out);
    shown = 0;
  };
  return {
    rows: Math.max(LEAST_ROWS, (out.rows || 24) - 1),
    show(picture) {
      const lines = fitted(picture);
      moveCursor(out, 0, -shown);
      out.write(lines.map((text) => `${text}\x1b[K\n`).join(''));
      shown = lines.length;
    },
    close,
  };
}

/** Keeps the picture at the top of the terminal, and lets a prompt scroll below it. */
export function pinnedScreen(): Screen {
  const height = out.rows || 24;
  let last: string | undefined;
  return {
    rows: Math.max(LEAST_ROWS, height - PROMPT_ROWS),
    show(picture) {
      const lines = fitted(picture);
      // Scrolls what was there out of sight, and confines scrolling to the lines below the picture.
      if (last === undefined) out.write(`${'\n'.repeat(height)}\x1b[${lines.length + 2}r\x1b[${lines.length + 2}H`);
      if (picture !== last) out.write(`\x1b7\x1b[H${lines.map((text) => `${text}\x1b[K`).join('\r\n')}\x1b8`);
      last = picture;
    },
    close: () => void out.write('\x1b7\x1b[r\x1b8'),
  };
}
