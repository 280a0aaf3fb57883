import type { Exchange } from '../link/exchange.ts';
import { sleep } from '../link/line.ts';
import { createTurns } from '../link/turns.ts';
import type { Session } from './session.ts';

export function openPortSession(link: Exchange): Session {
  // The link carries one exchange at a time, and completion or an exit may come in the middle of one.
  const inTurn = createTurns();
  return {
    simulated: false,
    ended: link.ended,
    run: (statements) => inTurn(() => link.run(statements)).then((text) => (text ? text.split('\n') : [])),
    wait: (seconds) => sleep(seconds * 1000),
    news: () => inTurn(link.takeUnasked),
    close: link.close,
  };
}
