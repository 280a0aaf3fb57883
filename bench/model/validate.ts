import { PRICES } from '../../sim/cpu/prices.ts';
import { armWorld } from '../../sim/worlds/arm-world.ts';
import { clawWorld } from '../../sim/worlds/claw-world.ts';
import { mazeWorld } from '../../sim/worlds/maze-world.ts';
import { formatTable } from '../../tools/draw/table.ts';
import { generateMaze } from '../../tools/maze/generate.ts';
import { loadRigOfKind } from '../../tools/rig/load.ts';
import { ikBundle, targetsOf } from '../ik.ts';
import { plannersBundle } from '../planners.ts';
import type { Section } from '../section.ts';
import { mazeScript, textbookBundle } from '../textbook/measure.ts';
import { countWithCallgrind, missingTool } from './callgrind.ts';
import { recordWorkload } from './replay.ts';
import { modelOf, type Script, type Workload } from './workload.ts';

const MOST_ERROR = 0.25;

/** None of these takes part in the fit, which sees only the statements of samples.ts. */
async function listWorkloads(): Promise<Workload[]> {
  const [mouse, claw, arm] = [
    loadRigOfKind('mouse', 'mouse'),
    loadRigOfKind('claw', 'claw'),
    loadRigOfKind('arm', 'arm'),
  ];
  const [maze, small] = [generateMaze(16, 1), generateMaze(8, 1)];
  const planners = await plannersBundle(false);
  const of = (name: string, bundle: Script, ...lines: string[]): Workload => ({
    name,
    scripts: [bundle, ...lines.map((code) => ({ code }))],
  });
  return [
    of('The flood, interpreted', planners, mazeScript(maze), 'learn(side,walls,goals)', 'floodMaze()'),
    of('The route search, interpreted', planners, mazeScript(small), 'learn(side,walls,goals)', 'findRoute()'),
    of("The textbook's route search", await textbookBundle(), mazeScript(maze), 'fastestMs(side,walls,goals)'),
    of(
      'The two-link IK, interpreted',
      await ikBundle(claw, false),
      targetsOf(claw)
        .map((target) => `solve(${target})`)
        .join(';'),
    ),
    await recordWorkload('The mouse searching, interpreted', mouse, mazeWorld(mouse, maze), (episode) => {
      episode.type('mouse.run()');
      episode.advance(0.6);
      episode.begin();
      episode.advance(0.6);
    }),
    await recordWorkload('The claw planning and moving', claw, clawWorld(claw), (episode) => {
      episode.type('claw.auto()');
      episode.advance(0.6);
    }),
    await recordWorkload('The arm solving and moving', arm, armWorld(arm), (episode) => {
      episode.type('arm.moveTo(150,60,50,-90)');
      episode.advance(1);
    }),
  ];
}

export const modelSection: Section = async () => {
  const missing = missingTool();
  if (missing) return { text: `The model was not checked: that needs ${missing}.` };
  const results = (await listWorkloads()).map((workload) => {
    const [modelled, [counted]] = [modelOf(workload)(PRICES), countWithCallgrind([workload])];
    return { name: workload.name, modelled, counted, error: modelled.instructions / counted.instructions - 1 };
  });
  const isWithin = (error: number): boolean => Math.abs(error) <= MOST_ERROR;
  const rows = results.map(({ name, modelled, counted, error }) => [
    name,
    (modelled.instructions / 1e6).toFixed(1),
    (counted.instructions / 1e6).toFixed(1),
    `${error < 0 ? '' : '+'}${(100 * error).toFixed(1)}%`,
    isWithin(error) ? 'within 25%' : 'OUTSIDE 25%',
    modelled.garbageBlocks,
    counted.garbageBlocks,
  ]);
  const head = [
    'Millions of instructions; none was fitted on',
    'Model',
    'Callgrind',
    'Error',
    '',
    'Garbage blocks: model',
    'real',
  ];
  return { text: formatTable([head, ...rows]), hasFailed: !results.every(({ error }) => isWithin(error)) };
};
