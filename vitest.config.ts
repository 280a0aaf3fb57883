import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { TotalsReporter } from './test/support/totals.ts';

const source = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  test: {
    include: ['{test,examples}/**/*.test.ts'],
    reporters: ['default', new TotalsReporter()],
    maxWorkers: '100%',
    // Test files share a worker's modules, so that the compilers are loaded and warmed up once.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { XDG_CACHE_HOME: source('node_modules/.cache'), XDG_STATE_HOME: source('node_modules/.cache/state') },
  },
});
