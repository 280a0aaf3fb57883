import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sceneSchema } from '../../board-profiles/scene-schema.ts';
import { isInside } from '../../sim/worlds/maze.ts';
import { parseJsonFile } from '../../tools/formats/json-file.ts';
import { checkWalls } from '../../tools/formats/maze-cells.ts';
import { decodeMaze, WRITERS } from '../../tools/formats/maze-file.ts';
import { parseTargets } from '../../tools/formats/targets.ts';
import { decodeText } from '../../tools/formats/text-file.ts';
import { parseTrace } from '../../tools/formats/trace.ts';
import { parseUrdf } from '../../tools/formats/urdf.ts';
import { parseBackup } from '../../tools/link/backup-file.ts';
import { generateMaze } from '../../tools/maze/generate.ts';
import { inPackage } from '../../tools/paths.ts';
import { loadRigOfKind, parseRig, rigFile, SHIPPED_RIGS } from '../../tools/rig/load.ts';
import { mmsSubject } from './mms.ts';
import { FILE, type Subject } from './subject.ts';

function checkFinite(value: unknown): void {
  if (typeof value === 'number') assert(Number.isFinite(value), `read the number ${value}`);
  else if (value && typeof value === 'object') Object.values(value).forEach(checkFinite);
}

function textSubject(samples: (string | Buffer)[], parse: (text: string) => unknown): Subject {
  return {
    samples: samples.map((each) => Buffer.from(each)),
    parse: async (input) => checkFinite(await parse(decodeText(input))),
  };
}

function mazeSubject(extensions: string[], more: (text: string) => string[] = () => []): Subject {
  const written = extensions.flatMap((each) => [5, 7].map((side) => WRITERS[each](generateMaze(side, side))));
  return {
    samples: [...written, ...more(String(written[0]))].map((each) => Buffer.from(each)),
    parse(input) {
      const maze = decodeMaze(input, FILE);
      // This names no file, so it is not taken for a refusal.
      checkWalls(maze, () => 'read');
      assert(maze.goals.length && [maze.start, ...maze.goals].every((cell) => isInside(maze, ...cell)));
    },
  };
}

function sceneText(): string {
  const { box, drop, prizes, arm, servos } = loadRigOfKind('claw', 'claw');
  const joints = [servos.shoulder, servos.elbow];
  const [limits, home] = [joints.map((each) => each.limitsDeg), joints.map((each) => each.homeDeg)];
  const shape = { base: arm.base, links: arm.links, clawRadius: arm.clawRadius, limits, home, speed: 90 };
  return JSON.stringify({ version: 1, box, drop, prizes, arm: shape }, null, 1);
}

const TARGETS = [{ position: [120, -3.5, 80] }, { position: [0, 1e2, 7], quaternion: [0, 0.6, 0, 0.8] }];

/** Every parser of ours, by name. */
export const SUBJECTS: Record<string, () => Subject | Promise<Subject>> = {
  drawing: () =>
    mazeSubject(['.txt', '.map'], (text) => [
      `Final\n=====\n${text.replaceAll('   ', '\t')}\nbest: 9 s`,
      text.replace(/[-o|]/g, '#'),
      text.replaceAll('o   o', 'o . o'),
    ]),
  num: () => mazeSubject(['.num'], (text) => [`X;Y;N;E;S;W\n${text.replaceAll(' ', ';')}`]),
  maz: () => mazeSubject(['.maz']),
  c: () => mazeSubject(['.c'], (text) => [`int goal[] = {2, 2};\n${text}`, text.replace(/.*\n/, '')]),
  hex: () => mazeSubject([], () => ['0\n3\n2\n9 5 3\ne d 6\n']),
  rig: () =>
    textSubject(
      [...SHIPPED_RIGS.map(rigFile), inPackage('examples', 'six-joint-arm.jsonc')].map((file) =>
        readFileSync(file),
      ),
      (text) => parseRig(text, FILE),
    ),
  scene: () => textSubject([sceneText()], (text) => parseJsonFile(text, FILE, sceneSchema).value),
  urdf: () =>
    textSubject(
      ['crane.urdf', 'pincer.xacro'].map((name) => readFileSync(inPackage('test', 'fixtures', name))),
      (text) => parseUrdf(text, FILE, {}),
    ),
  'targets-json': () =>
    textSubject(
      [TARGETS.map((each) => `${JSON.stringify(each)} // one\n`).join(''), JSON.stringify(TARGETS, null, 1)],
      (text) => parseTargets(text, FILE),
    ),
  'targets-csv': () =>
    textSubject(
      [
        '120,-3.5,80\n0,1e2,7,0,0.6,0,0.8\n',
        'sep=;\nPicks\n"name";x;y;z\n;mm;mm;mm\n"a;b";120;-3,5;80\nc;0;1,250;7\n',
      ],
      (text) => parseTargets(text, FILE),
    ),
  trace: () =>
    textSubject(
      [
        'seconds,x,y,heading\n0,90,90.5,90\n0.01,90.25,91,89.5\n',
        '>mouse.log()\nms,x,y,heading,speed,left,frontLeft,frontRight,right\n-100,90,90,90,400,70,999,999,72\n0,90,130,88,410,71,180,184,70\n>',
      ],
      (text) => parseTrace(text, FILE),
    ),
  backup: () =>
    textSubject([readFileSync(inPackage('test', 'fixtures', 'stored', 'backup-1.json'))], (text) =>
      parseBackup(text, FILE),
    ),
  mms: mmsSubject,
};
