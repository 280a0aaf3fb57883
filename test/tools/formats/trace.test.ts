import { expect, test } from 'vitest';
import { formatTrace } from '../../../tools/draw/contest.ts';
import { looksLikeTrace, parseTrace } from '../../../tools/formats/trace.ts';

const POSES = [
  [0, 90, 90.125, 90],
  [0.01, 90.5, 1091.25, 359.5],
];
const TRACE = formatTrace({ poses: POSES });

test.each([
  ['as it is written', TRACE],
  ['with semicolons and decimal commas', TRACE.replaceAll(',', ';').replaceAll('.', ',')],
  ['with tabs, a title and capitals', `Run 2\n${TRACE.replaceAll(',', '\t').toUpperCase()}`],
  ['with its columns in another order', TRACE.replace(/^([^,\n]+),(.+)$/gm, '$2,$1')],
  ['with quotes and empty rows', `${TRACE.replace(/[^,\n]+/g, '"$&"')},,,\n`],
])('a trace is read %s', (_, text) => {
  expect([looksLikeTrace(text), parseTrace(text, 'run.csv')]).toEqual([
    true,
    { poses: POSES, readings: [], samples: [] },
  ]);
});

test('a flight recorder is read as it is copied from a terminal', () => {
  const log = `>mouse.log()
=undefined
>ms,x,y,heading,speed,offset,left,frontLeft,frontRight,right,nextX,nextY,nextWay
-100,90,200,90,400,1,70,999,999,72,0,1,N
0,91,240,88,410,0,71,180,184,70,0,2,N
>`;
  expect(parseTrace(log, 'log.txt')).toEqual({
    poses: [
      [0, 90, 200, 90],
      [0.1, 91, 240, 88],
    ],
    readings: [
      [0, 70, 999, 999, 72],
      [0.1, 71, 180, 184, 70],
    ],
    samples: [
      [0, 90, 200, 90, 400],
      [0.1, 91, 240, 88, 410],
    ],
  });
});

test.each([
  ['seconds;x;y;heading\n0;1.090;90;90', 'run.csv:2: x: the mark in "1.090" may stand for thousands'],
  [`${TRACE}0.02,90`, 'run.csv:4: y: missing'],
  [`${TRACE}0.02,90,north,0`, 'run.csv:4: y: "north" is not a number'],
  [`${TRACE}0.02,1e400,0,0`, 'run.csv:4: x: it is too large'],
  [`${TRACE}0.01,90,90,0`, 'run.csv:4: its time is no later than that of the line before'],
  ['seconds,x,y,heading', 'run.csv: it holds no driving'],
])('a broken trace is refused by its line (%#)', (text, message) => {
  expect(() => parseTrace(text, 'run.csv')).toThrow(message);
});
