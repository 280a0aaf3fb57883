import { createRequire } from 'node:module';
import { transformSync, type PluginObj, type TransformOptions } from '@babel/core';
import * as t from '@babel/types';

/** Espruino runs these itself, but for `let` and `const`, which are lowered once the constants are inlined. */
const LEFT = [
  'arrow-functions',
  'block-scoping',
  'classes',
  'nullish-coalescing-operator',
  'shorthand-properties',
  'function-name',
  'typeof-symbol',
  'object-super',
];

/** Babel would bring a helper of its own for this. */
const spreadByAssigning: PluginObj = {
  visitor: {
    ObjectExpression(path) {
      if (!path.node.properties.some((each) => t.isSpreadElement(each))) return;
      let own: t.ObjectExpression | undefined = t.objectExpression([]);
      const sources: t.Expression[] = [own];
      for (const each of path.node.properties) {
        if (t.isSpreadElement(each)) {
          sources.push(each.argument);
          own = undefined;
        } else if (own) own.properties.push(each);
        else sources.push((own = t.objectExpression([each])));
      }
      path.replaceWith(
        t.callExpression(t.memberExpression(t.identifier('Object'), t.identifier('assign')), sources),
      );
    },
  },
};

const OPTIONS: TransformOptions = {
  babelrc: false,
  configFile: false,
  browserslistConfigFile: false,
  sourceMaps: true,
  plugins: [spreadByAssigning],
  presets: [
    [
      createRequire(import.meta.url).resolve('@babel/preset-env'),
      { modules: false, exclude: LEFT.map((name) => `transform-${name}`) },
    ],
  ],
  assumptions: {
    iterableIsArray: true,
    ignoreToPrimitiveHint: true,
    ignoreFunctionLength: true,
    noDocumentAll: true,
    setComputedProperties: true,
    setPublicClassFields: true,
  },
};

/** Rewrites the syntax that Espruino lacks, in one module. */
export function lower(code: string, map: string): { code: string; map: string } {
  const result = transformSync(code, {
    ...OPTIONS,
    inputSourceMap: JSON.parse(map) as TransformOptions['inputSourceMap'],
  })!;
  return { code: result.code!, map: JSON.stringify(result.map) };
}
