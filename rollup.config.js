// `npx rollup -c` builds the shipped rigs into build/, with source maps. `clawmouse build` uses the same options.
import { bakeRig } from './dist/tools/build/bake.js';
import { entryOf } from './dist/tools/build/build.js';
import { rollupOptions } from './dist/tools/build/compile.js';
import { loadRig, SHIPPED_RIGS } from './dist/tools/rig/load.js';

export default SHIPPED_RIGS.map((name) => {
  const rig = loadRig(name);
  const options = rollupOptions(entryOf(rig), bakeRig(rig));
  return { ...options, output: { ...options.output, file: `build/${name}-${rig.board}.js` } };
});
