// `npm run fit`: counts the samples with callgrind, and writes the prices that explain those counts best.
import { writeFileSync } from 'node:fs';
import { PRICES } from '../../sim/cpu/prices.ts';
import type { Prices, Step } from '../../sim/cpu/tally.ts';
import { formatTable } from '../../tools/draw/table.ts';
import { inPackage } from '../../tools/paths.ts';
import { countWithCallgrind, missingTool } from './callgrind.ts';
import { SAMPLES } from './samples.ts';
import { modelOf } from './workload.ts';

const STEPS = Object.keys(PRICES) as Step[];
/** A price is rounded, so a step is counted in thousandths. */
const UNIT = 1000;
const SWEEPS = 5000;

const pricesOf = (values: number[]): Prices =>
  Object.fromEntries(STEPS.map((step, i) => [step, values[i]])) as Prices;

/** The least squares of `rows · x - 1` with no x below 0, by descent along one coordinate at a time. */
function solve(rows: number[][]): number[] {
  const x = STEPS.map(() => 0);
  const misses = rows.map(() => 1);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    x.forEach((old, j) => {
      const weight = rows.reduce((sum, row) => sum + row[j] ** 2, 0);
      if (!weight) return;
      x[j] = Math.max(0, old + rows.reduce((sum, row, i) => sum + row[j] * misses[i], 0) / weight);
      rows.forEach((row, i) => (misses[i] -= row[j] * (x[j] - old)));
    });
  }
  return x;
}

function fit(): void {
  const counts = countWithCallgrind(SAMPLES).map(({ instructions }) => instructions);
  const models = SAMPLES.map(modelOf);
  // Dividing by the count makes it the relative error that is least.
  const rows = models.map((model, i) =>
    STEPS.map(
      (step) => model(pricesOf(STEPS.map((other) => (other === step ? UNIT : 0)))).instructions / UNIT / counts[i],
    ),
  );
  const prices = pricesOf(solve(rows).map(Math.round));
  const errors = models.map((model, i) => ({ i, error: model(prices).instructions / counts[i] - 1 }));
  const worst = errors.sort((a, b) => Math.abs(b.error) - Math.abs(a.error)).slice(0, 25);
  console.log(
    formatTable([
      ['error, %', 'instructions', 'sample'],
      ...worst.map(({ i, error }) => [(100 * error).toFixed(1), counts[i], SAMPLES[i].name]),
    ]),
  );
  console.log(
    `the median error of ${errors.length} samples is ${Math.abs(100 * errors[errors.length >> 1].error).toFixed(1)}%`,
  );
  writeFileSync(
    inPackage('sim', 'cpu', 'prices.ts'),
    `// Written by \`npm run fit\`: x86 instructions of Espruino's Linux build for each step that it takes.

export const PRICES = {
${STEPS.map((step) => `  ${step}: ${prices[step]},\n`).join('')}};
`,
  );
}

const missing = missingTool();
if (missing) throw new Error(`fitting needs ${missing}`);
fit();
