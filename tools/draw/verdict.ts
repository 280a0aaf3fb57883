import { TICK_FAULT, type Verdict } from '../link/verify.ts';

function tickOf({ tick, faults }: Verdict): string {
  if (tick) return `${tick.hz} Hz on the hardware timer; the worst took ${tick.worstUs} us`;
  return faults.some((fault) => fault.startsWith(TICK_FAULT)) ? 'not measured' : 'none on a hardware timer';
}

/** Lines to paste into a bug report. They name no port and no file, which may tell who the user is. */
export function formatVerdict(verdict: Verdict & { clawmouse: string }): string {
  const { rig, selfTests, memory } = verdict;
  const results = selfTests.map(({ name, passed }) => `${name} ${passed ? 'passed' : 'FAILED'}`);
  const lines = {
    clawmouse: verdict.clawmouse,
    board: `${verdict.board}, Espruino ${verdict.espruino}`,
    ...(rig && {
      rig: `${rig.kind}, ${rig.bytes} bytes, checksum ${rig.checksum}`,
      status: verdict.status,
      'self-test': results.join(', ') || 'none; this bundle has no compiled core',
      tick: tickOf(verdict),
    }),
    memory: `${memory.freeBlocks} of ${memory.totalBlocks} blocks of ${memory.blockBytes} bytes free; ${memory.freeStorageBytes} bytes of Storage free`,
    result: verdict.faults.join('; ') || 'ok',
  };
  return Object.entries(lines)
    .map(([label, text]) => `${`${label}:`.padEnd(11)}${text}`)
    .join('\n');
}
