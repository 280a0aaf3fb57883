import type { CpuReport, Longest } from '../../sim/cpu/ledger.ts';
import type { Owner } from '../../sim/cpu/owners.ts';
import { formatTable } from './table.ts';

const PROFILE_ROWS = 20;

const placeOf = ({ file, line }: Owner): string => (file ? `${file}:${line}` : '');

function describeLongest({ ms, atS, profile }: Longest): string {
  const shares = profile.slice(0, 3).map((share) => `${share.name} ${share.ms.toFixed(1)}`);
  return `${ms.toFixed(1)} ms at ${atS.toFixed(2)} s (${shares.join(', ')})`;
}

export function describeTicks({ ticks }: CpuReport): string {
  return `tick mean ${ticks.meanMs.toFixed(1)} ms, worst ${ticks.worstMs.toFixed(1)} ms, ${ticks.late} of ${ticks.count} late`;
}

function describeInterrupts({ interrupts: { share, meanMs, worstMs } }: CpuReport): string {
  return `the timer interrupt took ${Math.round(100 * share)}%: mean ${meanMs.toFixed(2)} ms, worst ${worstMs.toFixed(2)} ms`;
}

/** The worst of many runs. */
export function describeProcessors(reports: CpuReport[]): string {
  const most = (of: (report: CpuReport) => number): string =>
    reports.reduce((top, each) => Math.max(top, of(each)), 0).toFixed(1);
  const late = reports.reduce((sum, { ticks }) => sum + ticks.late, 0);
  return (
    `cpu of the ${reports[0].board}, modelled, at most: tick mean ${most(({ ticks }) => ticks.meanMs)} ms, ` +
    `worst ${most(({ ticks }) => ticks.worstMs)} ms, kept waiting ${most(({ ticks }) => ticks.longestWaitMs)} ms, ` +
    `load ${most(({ load }) => 100 * load)}%; ${late} late ticks in all`
  );
}

export function drawCpu(report: CpuReport): string {
  const { board, seconds, load, ticks, interrupts, worstTick, longestSlice, gc, kernelMs, profile } = report;
  const busyMs = profile.reduce((sum, { ms }) => sum + ms, 0);
  const rows = profile
    .slice(0, PROFILE_ROWS)
    .map((row) => [
      ((100 * row.ms) / busyMs).toFixed(1),
      row.ms.toFixed(1),
      row.tickMs.toFixed(2),
      row.name,
      placeOf(row),
    ]);
  return [
    `cpu of the ${board}, modelled over ${seconds.toFixed(1)} s: load ${Math.round(100 * load)}%`,
    ...(interrupts.count ? [describeInterrupts(report)] : []),
    describeTicks(report),
    ...(worstTick ? [`worst tick ${describeLongest(worstTick)}`] : []),
    `the tick was kept waiting ${ticks.longestWaitMs.toFixed(1)} ms at most, garbage collection aside`,
    ...(longestSlice ? [`longest slice ${describeLongest(longestSlice)}`] : []),
    `${gc.count} garbage collections took ${gc.ms.toFixed(1)} ms, and native kernels ${kernelMs.toFixed(1)} ms`,
    formatTable([['%', 'ms', 'ms a tick', 'function', 'file'], ...rows]),
  ].join('\n');
}

/** A run's text, and under it the processor's figures if there are any. */
export function withCpu(text: string, report: CpuReport | undefined): string {
  return report ? `${text}\n\n${drawCpu(report)}` : text;
}
