// Bundles the studio's page and its worker, with their libraries, into dist/studio.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = (...parts) => join(fileURLToPath(new URL('.', import.meta.url)), ...parts);
const out = (name = '') => here('../../dist/studio', name);
const read = (file) => readFileSync(file, 'utf8');

const { metafile } = await build({
  entryPoints: { page: here('page/main.ts'), worker: here('worker/main.ts') },
  outdir: out(),
  bundle: true,
  minify: true,
  target: 'es2022',
  metafile: true,
  logLevel: 'warning',
});

const withPanels = read(here('page/index.html')).replace(/<!-- (\S+\.html) -->/g, (_, file) =>
  read(here('page', file)),
);
writeFileSync(out('index.html'), withPanels);
copyFileSync(here('page/icon.svg'), out('icon.svg'));

// The libraries' licences ask to travel with their code.
const folders = Object.keys(metafile.inputs).map((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file));
const libraries = new Map(folders.filter(Boolean).map(([folder, name]) => [name, folder]));
const licenceIn = (folder) => read(['LICENSE', 'LICENCE'].map((name) => join(folder, name)).find(existsSync));
const licences = [...libraries].sort().map(([name, folder]) => `${name}\n\n${licenceIn(folder)}`);
writeFileSync(out('licences.txt'), licences.join('\n\n'));
