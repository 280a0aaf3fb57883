import { transformSync } from '@babel/core';

export const afterPlugins = (code, ...plugins) =>
  transformSync(code, { plugins, configFile: false, compact: true, sourceType: 'script' }).code;

/** The code after one of the build's passes. */
export const afterPass = (code, pass) => afterPlugins(code, { visitor: { Program: pass } });

export function printedBy(code) {
  const printed = [];
  new Function('print', code)((value) => printed.push(value));
  return printed.join();
}
