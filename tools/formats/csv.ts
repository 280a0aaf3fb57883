// Numbers in columns, as spreadsheets save them and people type them.
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { InputError } from '../errors.ts';
import { LONGEST_LINE, MOST_ROWS } from './limits.ts';
import { isUndecoded, linesOf, NOT_UTF8, quoted, withPlainSpaces } from './text-file.ts';

const SEPARATORS = [';', '\t', ',', ' ', '|'];
const SAMPLED_LINES = 200;
const NUMBER = /^[-+]?(\d+(\.\d*|,\d+)?|[.,]\d+)(e[-+]?\d+)?( ?mm)?$/i;
/** 1,234 and 1.234 are each a thousand times larger in some countries than in others. */
const GROUPED = /^[-+]?[1-9]\d{0,2}[.,]\d{3}( ?mm)?$/i;

/** 1,234.5, 1.234,5 and 1 234 leave no doubt. */
const PLAINLY_GROUPED = /^[-+]?\d{1,3}((,\d{3})+\.\d+|(\.\d{3})+,\d+|([ '’]\d{3})+([.,]\d+)?)$/;
const OPEN_QUOTE = 'a quote is not closed';

export const isNumber = (field: string): boolean => NUMBER.test(field) || PLAINLY_GROUPED.test(field);

export interface Row {
  /** Without their quotes and the space around them, and without the empty ones at the end. */
  fields: string[];
  line: number;
}

export interface Sheet {
  separator: string;
  /** Those that hold something. */
  rows: Row[];
  /** The number, or why the field is none. */
  numberOf(field: string): number | string;
}

/** With ASCII in place of wide characters, other spaces and other minus signs. */
const plainly = (text: string): string =>
  withPlainSpaces(text)
    .replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-');

const optionsFor = (separator: string): Options => ({
  delimiter: separator === ' ' ? [' ', '\t'] : separator,
  ltrim: true,
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
});

/** The parser leaves the quotes on a field that has space after them. */
function tidy(record: string[], separator: string): string[] {
  const fields = record.map((field) => field.trim().replace(/^"([^"]*)"$/, '$1'));
  return separator === ' ' ? fields.filter(Boolean) : fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

function rowsOf(text: string, separator: string, file: string): Row[] {
  const rows: Row[] = [];
  const lineAfter = (): number => (rows.at(-1)?.line ?? 0) + 1;
  const keep: Options['on_record'] = (record, { lines, records }) => {
    const line = lines - record.join('').split('\n').length + 1;
    if (records > MOST_ROWS) throw new InputError(`${file}:${line}: it holds more than ${MOST_ROWS} rows`);
    // A stray quote has run on to that of a later row.
    if (record.some((field) => /^".*\n/.test(field))) throw new InputError(`${file}:${line}: ${OPEN_QUOTE}`);
    const fields = tidy(record, separator);
    if (fields.length) rows.push({ fields, line });
    return null;
  };
  try {
    parse(text, { ...optionsFor(separator), on_record: keep });
  } catch (error) {
    throw error instanceof CsvError ? new InputError(`${file}:${lineAfter()}: ${OPEN_QUOTE}`) : error;
  }
  return rows;
}

/** The numbers in each of the first rows, as this separator would part them. */
function numbersBy(sample: string[], separator: string): string[][] {
  // In 1,5 200,5 300 the spaces part the numbers, and do not mark thousands.
  const counts = (field: string): boolean => isNumber(field) && !(separator === ',' && /\d \d/.test(field));
  const records = parse(sample.join('\n'), { ...optionsFor(separator), skip_records_with_error: true });
  return records.map((record) => tidy(record, separator).filter(counts));
}

/** The separator is the one that gives the most rows of numbers, and the numbers show their own decimal mark. */
export function parseSheet(saved: string, file: string): Sheet {
  const text = plainly(saved);
  const sample: string[] = [];
  for (const { text: line } of linesOf(text))
    if (/[\d"]/.test(line) && sample.push(line.slice(0, LONGEST_LINE)) === SAMPLED_LINES) break;
  const scores = SEPARATORS.map((each) =>
    numbersBy(sample, each).reduce((sum, row) => sum + (row.length === 7 ? 10 : Math.min(3, row.length) ** 2), 0),
  );
  const separator = /^"?sep=([^"\n])/i.exec(text)?.[1] ?? SEPARATORS[scores.indexOf(Math.max(...scores))];
  const numbers = numbersBy(sample, separator).flat();
  const shows = (mark: string): boolean => numbers.some((field) => field.includes(mark) && !GROUPED.test(field));
  const commaIsDecimal = !shows('.') && (shows(',') || separator === ';');
  // Semicolons part the columns in those countries where a point marks thousands.
  const mayGroupByPoint = separator === ';' || numbers.some((field) => field.includes(','));
  const pointIsDecimal = !shows(',') && (shows('.') || !mayGroupByPoint);
  return {
    separator,
    rows: rowsOf(text, separator, file),
    numberOf(field) {
      if (isUndecoded(field)) return NOT_UTF8;
      if (!isNumber(field)) return field ? `${quoted(field)} is not a number` : 'missing';
      if (GROUPED.test(field) && !(field.includes(',') ? commaIsDecimal : pointIsDecimal))
        return `the mark in ${quoted(field)} may stand for thousands or for decimals; use one decimal mark, and none for thousands`;
      return parseFloat(field.replace(/[ '’]|[.,](?=.*[.,])/g, '').replace(',', '.'));
    },
  };
}
