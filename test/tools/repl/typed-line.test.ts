import { describe, expect, test } from 'vitest';
import { clawmouse } from '../../support/cli.ts';
import { interpreter, serveInterpreter } from '../../support/interpreter.ts';

const PASTED = [
  ['\ufeffprint("90°,\xa0€2 à 東")', '90°,\xa0€2 à 東'],
  ['Math.max(\xa01,\u200b2) // 2°', '2'],
  ['["é"]', '["é"]'],
  ['"é".length', '2'],
  ['Math.abs(45°)', 'error: ° can stand only between straight quotes'],
  ['void setTimeout(function(){print("later: 5 €")},1)', 'later: 5 €'],
];

async function expectSameReplies(...args) {
  const { stdout } = await clawmouse(['repl', ...args], { input: PASTED.map(([line]) => line).join('\n') });
  expect(stdout.trimEnd().split('\n')).toEqual(PASTED.map(([, reply]) => reply));
}

describe('lines pasted from a web page get the same replies', () => {
  test('on node', () => expectSameReplies('--sim', 'servos'));
  test.skipIf(!interpreter)('on espruino', () => expectSameReplies('--sim', 'servos', '--engine', 'espruino'));
  test.skipIf(!interpreter)('over a port', async () =>
    expectSameReplies('--port', (await serveInterpreter()).port),
  );
});
