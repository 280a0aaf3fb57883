import * as t from '@babel/types';

/** Ten to this power is the last that a double holds exactly. */
const EXACT_POWER = 22;

/**
 * Espruino sums a decimal's digits one by one, so that its 0.3 is not Node's. One division of two whole
 * numbers is rounded correctly everywhere.
 */
export function exactFraction(value: number): t.Expression | undefined {
  if (Number.isSafeInteger(value) || value % 1 === 0.5) return undefined;
  const [digits, exponent] = value.toExponential().split('e');
  const numerator = Number(digits.replace('.', ''));
  const places = (digits.split('.')[1]?.length ?? 0) - Number(exponent);
  if (Number.isSafeInteger(numerator) && places > 0 && places <= EXACT_POWER) {
    return t.binaryExpression('/', t.numericLiteral(numerator), t.numericLiteral(Number(`1e${places}`)));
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
