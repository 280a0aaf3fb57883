import { createRequire } from 'node:module';
import { transformAsync, type TransformOptions } from '@babel/core';
import type { Plugin, SourceMapInput } from 'rollup';
import { minify, type MinifyOptions } from 'terser';
import { inPackage } from '../paths.ts';
import { cached } from './cache.ts';
import { espruinoDialect } from './dialect.ts';
import { keptFields } from './field-names.ts';
import { liftFactories } from './lift.ts';
import type { Modules } from './translate.ts';

type Output = { code: string; map: SourceMapInput };

/** Espruino runs these itself. */
const NATIVE = [
  'arrow-functions',
  'classes',
  'nullish-coalescing-operator',
  'shorthand-properties',
  'function-name',
  'typeof-symbol',
  'object-super',
];

async function babel(code: string, options: TransformOptions): Promise<Output> {
  const result = await transformAsync(code, {
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    sourceMaps: true,
    sourceType: 'script',
    ...options,
  });
  return { code: result!.code!, map: result!.map! };
}

/** With `baked`, the entry is one of the firmware's own, whose modules are the same for every rig and so are cached. */
export function typescriptPlugin(entry: string, baked: string | undefined): Plugin {
  const bakedFile = inPackage('firmware', 'entry', 'baked.ts');
  const translate = async (): Promise<Modules> => (await import('./translate.ts')).translate(entry);
  let modules: Modules;
  return {
    name: 'typescript',
    async buildStart() {
      modules = await (baked === undefined ? translate() : cached(entry, translate));
    },
    load: (id) => (id === bakedFile ? baked : undefined),
    transform: (_, id) => (id === bakedFile ? undefined : modules[id]),
  };
}

/** Rewrites the syntax that Espruino lacks, and `let` and `const`, whose loops and scopes differ there. */
export function lowerPlugin(): Plugin {
  const presetEnv = createRequire(import.meta.url).resolve('@babel/preset-env');
  const options: TransformOptions = {
    presets: [[presetEnv, { modules: false, exclude: NATIVE.map((name) => `transform-${name}`) }]],
    assumptions: {
      iterableIsArray: true,
      ignoreToPrimitiveHint: true,
      ignoreFunctionLength: true,
      noDocumentAll: true,
      setComputedProperties: true,
      setPublicClassFields: true,
      setSpreadProperties: true,
    },
  };
  return { name: 'lower', renderChunk: (code) => babel(code, options) };
}

async function terser(code: string, options: MinifyOptions): Promise<Output> {
  const result = await minify(code, { ecma: 2015, sourceMap: true, format: { ascii_only: true }, ...options });
  return { code: result.code!, map: result.map as string };
}

/** One function round it all keeps the firmware's names out of the prompt's scope. */
export function minifyPlugin(shortenFields: boolean): Plugin {
  const mangle = { properties: shortenFields && { reserved: keptFields() } };
  const compress = { passes: 3, keep_fargs: false };
  return { name: 'minify', renderChunk: (code) => terser(`(function(){${code}\n})()`, { compress, mangle }) };
}

export function liftPlugin(): Plugin {
  return { name: 'lift', renderChunk: (code) => babel(code, { plugins: [liftFactories] }) };
}

export function dialectPlugin(): Plugin {
  return { name: 'dialect', renderChunk: (code) => babel(code, { plugins: [espruinoDialect] }) };
}

/** Prints the result tightly, and changes nothing in it. */
export function printPlugin(): Plugin {
  return { name: 'print', renderChunk: (code) => terser(code, { compress: false, mangle: false }) };
}
