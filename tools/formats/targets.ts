import { InputError } from '../errors.ts';
import { MOST_BAD_TARGETS, MOST_FAULTS, MOST_TARGETS } from './limits.ts';
import type { Entry } from './target.ts';
import { listCsvTargets } from './targets-csv.ts';
import { listJsonTargets, looksLikeJson } from './targets-json.ts';
import { readTextFile } from './text-file.ts';

/** An entry for each target of JSON or CSV text, so that a bad one loses no other. All bad is a bad file. */
export function parseTargets(text: string, file: string): Entry[] {
  const [entries, errors]: [Entry[], string[]] = [[], []];
  for (const [line, target] of looksLikeJson(text) ? listJsonTargets(text) : listCsvTargets(text, file)) {
    const entry = typeof target === 'string' ? { error: `${file}:${line}: ${target}` } : { target };
    if (entries.push(entry) > MOST_TARGETS)
      throw new InputError(`${file}:${line}: it holds more than ${MOST_TARGETS} targets`);
    if (entry.error && errors.push(entry.error) > MOST_BAD_TARGETS) break;
  }
  if (!entries.length) throw new InputError(`${file}: it holds no targets`);
  if (errors.length < entries.length && errors.length <= MOST_BAD_TARGETS) return entries;
  const more = errors.length > MOST_BAD_TARGETS ? [`${file}: more than ${MOST_BAD_TARGETS} targets are bad`] : [];
  throw new InputError([...errors.slice(0, MOST_FAULTS), ...more].join('\n'));
}

export function readTargets(file: string): Entry[] {
  return parseTargets(readTextFile(file), file);
}
