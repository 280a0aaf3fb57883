import { parse, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import type { Target } from '../../firmware/arm/solvers/problem.ts';
import type { Quaternion } from '../../firmware/math/space.ts';
import { InputError } from '../errors.ts';
import { readTextFile } from './text-file.ts';

const MOST_FAULTS = 20;
const LONGEST_LINE = 2000;

const number = z.number().min(-1e9).max(1e9);
const targetSchema = z.strictObject(
  {
    position: z.tuple([number, number, number], 'must be [x, y, z]'),
    quaternion: z
      .tuple([number, number, number, number], 'must be [x, y, z, w]')
      .refine((turn) => Math.hypot(...turn) > 1e-6, 'must not be all zero')
      .transform((turn) => turn.map((value) => value / Math.hypot(...turn)) as Quaternion)
      .optional(),
  },
  { error: (issue) => (issue.code === 'invalid_type' ? 'must be {"position": [x, y, z]}' : undefined) },
);

function targetOf(text: string): Target | string | undefined {
  if (text.length > LONGEST_LINE) return `longer than ${LONGEST_LINE} characters; put one target on each line`;
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length) return 'not valid JSON; put one target on each line';
  if (value === undefined) return undefined;
  const { data, error } = targetSchema.safeParse(value);
  return (
    data ??
    error!.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ` : '') + message).join('; ')
  );
}

/** One JSON object a line. Blank lines and comments are skipped. */
export function readTargets(file: string): Target[] {
  const lines = readTextFile(file).split('\n').map(targetOf);
  const faults = lines.flatMap((line, i) => (typeof line === 'string' ? [`${file}:${i + 1}: ${line}`] : []));
  if (faults.length) throw new InputError(faults.slice(0, MOST_FAULTS).join('\n'));
  const targets = lines.filter((line) => typeof line === 'object');
  if (!targets.length) throw new InputError(`${file}: it holds no targets`);
  return targets;
}
