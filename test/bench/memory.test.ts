import { expect, test } from 'vitest';
import { BOARDS } from '../../board-profiles/boards/index.ts';
import { Gauge } from '../../bench/memory/gauge.ts';
import { interpreter } from '../support/interpreter.ts';

const TRAP = 'c={get x(){throw 1}}';

function peakOf(variables) {
  const gauge = new Gauge(
    { board: BOARDS.pico.name },
    `var f=(function(){var ${variables};return()=>1})()`,
    () => {},
  );
  try {
    gauge.used();
    return gauge.peak();
  } finally {
    gauge.board.close();
  }
}

test.skipIf(!interpreter)("what a closure holds is counted in a Pico's smaller blocks", () => {
  const [none, some] = [peakOf(`a,b,${TRAP}`), peakOf(`a=new Uint8Array(27*13),b=5000,${TRAP}`)];
  // A flat array has a view, a buffer and a header besides its bytes. The integer needs a block of its own on a Pico.
  expect([some.linux - none.linux, some.pico - none.pico]).toEqual([3 + 13, 3 + 27 + 1]);
});
