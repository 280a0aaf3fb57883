import { expect, onTestFinished, test, vi } from 'vitest';
import { STOP } from '../../../sim/own-names.ts';
import { loadHistory, saveHistory } from '../../../tools/repl/history.ts';
import { complete, evaluate } from '../../../tools/repl/session.ts';
import { openSimSession } from '../../../tools/repl/sim-session.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { clawmouse, startClawmouse } from '../../support/cli.ts';
import { interpreter, onBothEngines, serveInterpreter } from '../../support/interpreter.ts';
import { scratchFolder } from '../../support/scratch.ts';

const RESET = '[sim] the watchdog reset the board';

onBothEngines('the simulated prompt', (engine) => {
  const pipe = (input) => clawmouse(['repl', '--sim', 'claw', '--engine', engine], { input });

  async function openSession() {
    const session = await openSimSession(loadRig('claw'), engine);
    onTestFinished(session.close);
    return session;
  }

  test("moves a servo, and ends each line's motion before the next", async () => {
    const { status, stdout } = await pipe('servos.shoulder.to(45)\nservos.shoulder.angle()\n');
    expect([status, stdout]).toEqual([0, 'ok\n[sim] shoulder is at 45 degrees\n45\n']);
  });

  test('refuses an angle past the limit, and names the limit', async () => {
    const { status, stdout } = await pipe('servos.shoulder.to(999)');
    expect([status, stdout]).toEqual([1, 'error: shoulder: 999 is past the limit of 170 degrees\n']);
  });

  test('prints a letter beyond ASCII', async () => {
    expect(await evaluate(await openSession(), '"é"+1')).toEqual(['é1']);
  });

  test('keeps variables, and survives a broken line', async () => {
    const session = await openSession();
    expect(await evaluate(session, 'const a = "q\\"x" // note')).toEqual([]);
    expect(await evaluate(session, 'a.to(')).toEqual([expect.stringMatching(/^error: /)]);
    expect(await evaluate(session, '[a, 1]')).toEqual(['["q\\"x",1]']);
  });

  test('completes commands, servos and their methods', async () => {
    const session = await openSession();
    expect(await complete(session, 'st')).toEqual([['status', 'stop'], 'st']);
    expect(await complete(session, 'x = servos.s')).toEqual([['shoulder'], 's']);
    expect(await complete(session, 'servos.elbow.r')).toEqual([['release'], 'r']);
    expect(await complete(session, 'nothing.here.')).toEqual([[], '']);
  });
});

test.each([
  ['at the prompt', 'for (;;) print(digitalRead(B3))'],
  ['in a timer', 'setTimeout(function () { for (;;) print(1) }, 0); undefined'],
])('a simulated board that prints without end %s is reset', async (_, line) => {
  const session = await openSimSession(loadRig('servos'), 'node');
  onTestFinished(session.close);
  expect(await evaluate(session, line)).toEqual([]);
  await session.wait(0.05);
  expect(await session.news()).toEqual([expect.stringMatching(/^error: .* stuck in a loop/), RESET]);
  expect(await evaluate(session, 'status()')).toEqual([expect.stringMatching(/^ready/)]);
});

test('a silent loop in a timer resets the simulated board', async () => {
  const session = await openSimSession(loadRig('servos'), 'node', undefined, undefined, undefined, 500);
  onTestFinished(session.close);
  await evaluate(session, 'setInterval(function () { for (;;); }, 10)');
  await session.wait(0.05);
  await session.wait(0.05);
  expect(await session.news()).toEqual(['error: the program was stuck in a loop for 0.5 s', RESET]);
});

test("the simulated box follows the firmware's prizes, however they were set", async () => {
  const [typed, timed] = [
    await openSimSession(loadRig('claw'), 'node'),
    await openSimSession(loadRig('claw'), 'node'),
  ];
  const prizes = '[{at: [150, 160], radius: 10}]';
  const before = timed.picture(30);
  await evaluate(timed, 'print("ok") // setPrizes');
  expect(timed.picture(30)).toBe(before);
  await evaluate(typed, `claw.setPrizes(${prizes})`);
  await evaluate(timed, `setTimeout(function () { claw["set" + "Prizes"](${prizes}) }, 10)`);
  await Promise.all([typed.wait(0.05), timed.wait(0.05)]);
  expect(timed.picture(30)).toBe(typed.picture(30));
  expect([before, timed.picture(30)].map((picture) => picture.includes('222'))).toEqual([true, false]);
});

test.skipIf(!interpreter)(
  'a real robot is stopped when the prompt is interrupted in the middle of a move',
  async () => {
    const { port, heard } = await serveInterpreter();
    await clawmouse(['flash', 'servos', '--board', 'linux', '--port', port]);
    const { child, seen, done } = startClawmouse(['repl', '--port', port]);
    child.stdin.write('servos.elbow.to(0, 600)\n');
    await vi.waitUntil(() => seen.stdout === 'ok\n', 20_000);
    child.kill('SIGINT');
    expect(await done).toEqual({ status: 1, stdout: 'ok\n', stderr: '' });
    expect(heard.at(-1)).toContain(STOP);
  },
);

test.skipIf(!interpreter)(
  'the replies that a real robot prints later come in order, and a refusal gives exit 1',
  async () => {
    const { port } = await serveInterpreter();
    await clawmouse(['flash', 'claw', '--board', 'linux', '--port', port]);
    const { status, stdout } = await clawmouse(['repl', '--port', port], {
      input: 'claw.moveTo(150, 400)\nclaw.release()\n',
    });
    expect([status, stdout]).toEqual([1, 'error: claw: out of reach\nok\ndone: claw.release; open\n']);
  },
);

test('history lasts from one prompt to the next', () => {
  vi.stubEnv('XDG_STATE_HOME', scratchFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(loadHistory()).toEqual([]);
  saveHistory(['stop()', 'help()']);
  expect(loadHistory()).toEqual(['stop()', 'help()']);
});
