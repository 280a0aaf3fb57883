import { setTimeout as sleep } from 'node:timers/promises';
import { openLink } from '../link/link.ts';
import type { Session } from './session.ts';

export async function openPortSession(port: string, baud: number): Promise<Session> {
  const link = await openLink(port, baud);
  let turn: Promise<unknown> = link.run('0');
  await turn.catch((error: unknown) => {
    link.close();
    throw error;
  });
  // What came before this session, such as a banner, is not news.
  link.takeUnasked();
  return {
    simulated: false,
    // The link carries one exchange at a time, and completion or an exit may come in the middle of one.
    run(statements) {
      const printed = turn.then(() => link.run(statements));
      turn = printed.catch(() => {});
      return printed.then((text) => (text ? text.split('\n') : []));
    },
    wait: (seconds) => sleep(seconds * 1000),
    news: link.takeUnasked,
    close: link.close,
  };
}
