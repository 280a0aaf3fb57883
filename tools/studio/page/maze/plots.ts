import uPlot from 'uplot';
import { EYE_NAMES } from '../../../../firmware/mouse/eyes.ts';
import { beamOf } from '../../../../sim/worlds/ir.ts';
import { MazeGeometry } from '../../../../sim/worlds/maze-geometry.ts';
import type { TimedPose } from '../../../../sim/worlds/maze-world.ts';
import type { Reading, Trace } from '../../../formats/trace.ts';
import { poseOf } from '../../../runs/contest.ts';
import { element, setText } from '../dom.ts';
import { countUpTo, ratesBetween } from './recording.ts';
import type { Scene } from './view.ts';

const WINDOW_S = 4;
/** Over less time than this, a wheel's single steps show. */
const SMOOTHING_S = 0.039;
/** Further off, a reading is mostly noise. */
const FARTHEST_MM = 200;
/** Told apart by the colour-blind too. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7'];
const AXIS: uPlot.Axis = { stroke: '#4b5765', font: '12px system-ui, sans-serif', ticks: { show: false }, gap: 3 };

type Row = (number | null)[];

/** Returns what draws rows of a time and a value for each name, up to a time. */
function createPlot(box: HTMLElement, names: readonly string[], isSparse = false) {
  const title = element('b');
  const frame = element('div', { className: 'frame' });
  const keys = names.map((name, i) => {
    const key = element('span', {}, name);
    key.style.setProperty('--key', COLOURS[i]);
    return key;
  });
  box.append(element('figure', {}, element('figcaption', {}, title, ...keys), frame));
  const plot = new uPlot(
    {
      width: 0,
      height: 0,
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 18, 0, 0],
      scales: { x: { time: false, auto: false }, y: { auto: false } },
      axes: [
        { ...AXIS, size: 20, values: (_, ticks) => ticks.map((tick) => `${tick} s`) },
        { ...AXIS, size: 44, space: 24 },
      ],
      series: [
        {},
        ...names.map((_, i) => ({ stroke: COLOURS[i], width: 2, spanGaps: isSparse, points: { show: false } })),
      ],
    },
    undefined,
    frame,
  );
  return (heading: string, rows: Row[], seconds: number, [min, max]: number[]): void => {
    setText(title, heading);
    plot.batch(() => {
      const [width, height] = [frame.clientWidth, frame.clientHeight];
      if (plot.width !== width || plot.height !== height) plot.setSize({ width, height });
      plot.setData([0, ...names].map((_, column) => rows.map((row) => row[column])) as uPlot.AlignedData, false);
      plot.setScale('x', { min: Math.max(0, seconds - WINDOW_S), max: Math.max(WINDOW_S, seconds) });
      plot.setScale('y', { min, max });
    });
  };
}

function recent<Sample extends TimedPose | Reading>(samples: Sample[], seconds: number): Sample[] {
  const kept: Sample[] = [];
  for (const sample of samples.slice(countUpTo(samples, seconds - WINDOW_S), countUpTo(samples, seconds)))
    if (!kept.length || sample[0] - kept.at(-1)![0] >= SMOOTHING_S) kept.push(sample);
  return kept;
}

function wheelRows(poses: TimedPose[], trackMm: number): Row[] {
  return poses.slice(1).map((pose, i) => {
    const { mmPerS, radPerS } = ratesBetween(poses[i], pose);
    return [pose[0], mmPerS - (radPerS * trackMm) / 2, mmPerS + (radPerS * trackMm) / 2];
  });
}

/** A speed that is measured between two poses belongs midway between them, so the two series have times of their own. */
function speedRows({ poses, setpoints }: Omit<Trace, 'readings'>, seconds: number): Row[] {
  const near = recent(poses, seconds);
  const measured = near
    .slice(1)
    .map((pose, i): Row => [(near[i][0] + pose[0]) / 2, null, ratesBetween(near[i], pose).mmPerS]);
  const asked = recent(setpoints, seconds).map((setpoint): Row => [...setpoint, null]);
  return [...asked, ...measured].sort((a, b) => a[0]! - b[0]!);
}

/** For a trace, which has no readings. */
function beamRows({ rig, maze }: Scene, poses: TimedPose[]): Reading[] {
  const geometry = new MazeGeometry(maze);
  const sensors = EYE_NAMES.map((name) => rig.sensors[name as keyof typeof rig.sensors]);
  return poses.map((pose) => [
    pose[0],
    ...sensors.map((sensor) => geometry.cast(beamOf(sensor, poseOf(pose)))?.distanceMm ?? Infinity),
  ]);
}

/** Forward speed, wheel speeds and sensors over the last seconds. Returns what draws them. */
export function createPlots(box: HTMLElement): (scene: Scene) => void {
  const drawSpeed = createPlot(box, ['setpoint', 'measured'], true);
  const drawWheels = createPlot(box, ['left', 'right']);
  const drawSensors = createPlot(box, ['left', 'front left', 'front right', 'right']);
  return (scene) => {
    const { rig, recording, seconds } = scene;
    const poses = recent(recording?.poses ?? [], seconds);
    const isBoard = recording?.source === 'board';
    const isTrace = !!poses.length && !recording!.readings.length;
    const readings = isTrace ? beamRows(scene, poses) : recent(recording?.readings ?? [], seconds);
    const top = rig.motion.topMmPerS * 1.1;
    // A board tells its speeds only afterwards, in its flight recorder.
    const driving = (isBoard ? recording.log : recording) ?? { poses: [], setpoints: [] };
    const [untilS, when] = isBoard ? [driving.poses.at(-1)?.[0] ?? 0, ', last drive'] : [seconds, ''];
    drawSpeed(`Speed, mm/s${when}`, speedRows(driving, untilS), untilS, [-top / 10, top]);
    const wheels = wheelRows(recent(driving.poses, untilS), rig.wheels.trackMm);
    drawWheels(`Wheels, mm/s${when}`, wheels, untilS, [-top / 3, top]);
    const inSight = readings.map((row) => row.map((value, i) => (i && value > FARTHEST_MM ? null : value)));
    drawSensors(isTrace ? 'Walls along the beams, mm' : 'Sensors, mm', inSight, seconds, [0, FARTHEST_MM]);
  };
}
