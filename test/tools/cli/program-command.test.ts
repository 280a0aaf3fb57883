import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { clawmouse } from '../../support/cli.ts';
import { rigWithFiles } from '../../support/programs.ts';
import { editedRig } from '../../support/scratch.ts';

test('a move that is refused is shown with its time, and fails the run', async () => {
  const rig = editedRig('servos', (fields) => (fields.program = 'far.ts'));
  writeFileSync(join(dirname(rig), 'far.ts'), 'servos.elbow.to(200);');
  const { status, stdout, stderr } = await clawmouse(['sim', 'program', rig, '--seconds', '2', '--json']);
  expect(stdout.trim().split('\n').map(JSON.parse)).toEqual([
    { seconds: expect.closeTo(1, 0), line: expect.stringMatching(/^error: elbow: .*180/) },
    { seconds: 2, line: 'ready; shoulder off, elbow off, gripper off' },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: at 1(\.1)? s: elbow: /)]);
});

test('a crash fails the run, though the robot never comes to rest', async () => {
  const program = `import { servos } from 'clawmouse/robot';
    async function swing() { for (;;) { await servos.shoulder.to(10); await servos.shoulder.to(170); } }
    void servos.elbow.to(0).then(swing);`;
  const rig = rigWithFiles('claw', { program: 'swing.ts' }, { 'swing.ts': program });
  const { status, stderr } = await clawmouse(['sim', 'program', rig, '--seconds', '8']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('it touched the box')]);
});

test('a rig without a program is bad input', async () => {
  const { status, stderr } = await clawmouse(['sim', 'program', 'servos']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('servos has no "program"')]);
});

test("timed inputs reach the program, and the profile names the program's functions", async () => {
  const program = `import { servos } from 'clawmouse/robot';
    import { openInput } from 'clawmouse/hal/espruino';
    function ponder() { let sum = 0; for (let i = 0; i < 2000; i++) sum += i % 7; return sum; }
    const input = openInput('A8');
    setInterval(() => input.read() && ponder() && servos.elbow.to(60), 1000);`;
  const rig = rigWithFiles('servos', { program: 'slow.ts' }, { 'slow.ts': program });
  const inputs = ['2.5:A8=1', '3.5:A8=0', '4.5:print(busy())'].flatMap((input) => ['--at', input]);
  const { status, stdout } = await clawmouse([
    'sim',
    'program',
    rig,
    '--seconds',
    '5',
    '--cpu',
    'pico',
    '--json',
    ...inputs,
  ]);
  const lines = stdout.trim().split('\n').map(JSON.parse);
  const { profile } = lines.pop().cpu;
  expect([status, lines[1], lines.at(-1).line]).toEqual([
    0,
    { seconds: 4.5, line: 'false' },
    expect.stringContaining('elbow 60'),
  ]);
  expect(lines[0].seconds).toBeGreaterThan(3);
  expect(profile[0]).toMatchObject({ name: 'ponder', file: expect.stringMatching(/slow\.ts$/), line: 3 });
});
