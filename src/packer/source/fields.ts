/** The fields of a text row, read as bytes: a large source has a billion numbers, too many to make strings of. */

export const [NEWLINE, RETURN, SPACE] = Buffer.from('\n\r ');
const [TAB, MINUS, POINT, ZERO] = Buffer.from('\t-.0');

/** Up to here the digits and the power of ten are exact doubles, so their quotient is rounded correctly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const isBlank = (byte: number) =>
  byte <= SPACE && (byte === SPACE || byte === NEWLINE || byte === RETURN || byte === TAB);

export const isControl = (byte: number) => byte < SPACE && !isBlank(byte);

/** Where the last field before `position` ends. */
export function fieldEnd(line: Buffer, position: number): number {
  while (position > 0 && isBlank(line[position - 1])) position--;
  return position;
}

/** Where the field that ends at `end` starts. */
export function fieldStart(line: Buffer, end: number): number {
  while (end > 0 && !isBlank(line[end - 1])) end--;
  return end;
}

export function splitFields(line: Buffer): Buffer[] {
  const fields = [];
  for (let end = fieldEnd(line, line.length); end > 0;) {
    const start = fieldStart(line, end);
    fields.push(line.subarray(start, end));
    end = fieldEnd(line, start);
  }
  return fields.reverse();
}

/** The decimal number in a field, or NaN. */
export function parseDecimal(line: Buffer, start = 0, end = line.length): number {
  const negative = line[start] === MINUS;
  let whole = 0;
  let digits = 0;
  let point = -1;
  let position = negative ? start + 1 : start;
  for (; position < end; position++) {
    const digit = line[position] - ZERO;
    if (digit >= 0 && digit <= 9) {
      whole = whole * 10 + digit;
      digits++;
    } else if (line[position] === POINT && point < 0) point = digits;
    else break;
  }
  if (position === end && digits > 0 && digits <= EXACT_DIGITS) {
    return (negative ? -whole : whole) / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
  }
  const text = line.toString('latin1', start, end);
  return DECIMAL.test(text) ? Number(text) : NaN;
}
