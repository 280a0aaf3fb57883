import * as t from '@babel/types';

/** Ten to this power is the last that a double holds exactly. */
const EXACT_POWER = 22;

/** What Espruino makes of a decimal: it adds up the digits one by one, so that its 0.3 is not Node's. */
function asEspruinoReads(text: string): number {
  const [units, places] = text.split('.');
  let [sum, weight] = [Number(units), 0.1];
  for (const digit of places) [sum, weight] = [sum + weight * Number(digit), weight / 10];
  return sum;
}

const spelt = (value: number, raw: string): t.NumericLiteral =>
  Object.assign(t.numericLiteral(value), { extra: { raw, rawValue: value } });

const whole = (value: number): t.NumericLiteral =>
  spelt(
    value,
    `${value}`.replace(/0{3,}$/, (zeros) => `e${zeros.length}`),
  );

/**
 * A form of the number that Espruino reads as Node does, unless its usual form is one. Failing a decimal, it is one
 * division of two whole numbers, which is rounded correctly everywhere.
 */
export function exactNumber(value: number): t.Expression | undefined {
  if (Number.isSafeInteger(value)) return undefined;
  const decimal = `${value}`.replace(/^0/, '');
  if (/^\d*\.\d+$/.test(decimal) && asEspruinoReads(decimal) === value) return spelt(value, decimal);
  const [digits, exponent] = value.toExponential().split('e');
  const numerator = Number(digits.replace('.', ''));
  const places = (digits.split('.')[1]?.length ?? 0) - Number(exponent);
  if (Number.isSafeInteger(numerator) && places === 1) return spelt(value, `${numerator}e-1`);
  if (Number.isSafeInteger(numerator) && places > 0 && places <= EXACT_POWER) {
    return t.binaryExpression('/', whole(numerator), spelt(Number(`1e${places}`), `1e${places}`));
  }
  let halvings = 0;
  while (!Number.isInteger(value * 2 ** halvings)) halvings++;
  return halvings && halvings < 1000
    ? t.binaryExpression('/', t.numericLiteral(value * 2 ** halvings), powerOfTwo(halvings))
    : undefined;
}

function powerOfTwo(exponent: number): t.Expression {
  const factor = t.numericLiteral(2 ** Math.min(exponent, 52));
  return exponent <= 52 ? factor : t.binaryExpression('*', factor, powerOfTwo(exponent - 52));
}
