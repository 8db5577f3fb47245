/** In characters of text, or bytes of a file. */
export const MAX_INPUT_SIZE = 1_000_000;

export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_SIZE)
    throw new RangeError('That is over the limit of 1 MB. A few guesses are enough.');
}

/** Reads a file as editors and spreadsheets save it: UTF-8, UTF-16 with or without a mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  checkInputSize(bytes.length);
  const text = decode(bytes);
  if (text.includes('\0')) {
    throw new Error('That is not a text file. Save it as text or CSV, or copy its cells and paste them.');
  }
  return text;
}

function decode(bytes: Uint8Array): string {
  const zeros = [0, 0];
  bytes.forEach((byte, at) => (zeros[at % 2] += Number(byte === 0)));
  const isUtf16 = (first: number, second: number, highByte: number) =>
    (bytes[0] === first && bytes[1] === second) || zeros[highByte] > bytes.length / 4;
  if (isUtf16(0xff, 0xfe, 1)) return new TextDecoder('utf-16le').decode(bytes);
  if (isUtf16(0xfe, 0xff, 0)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20 decodes this as Latin-1, which turns the en dash that stands for a minus into a control code.
    return new TextDecoder('windows-1252').decode(bytes).replaceAll('\x96', '–');
  }
}

// eslint-disable-next-line no-control-regex
const TERMINAL_COLOUR = /\x1b\[[\d;]{0,20}m/g;
const MARKUP = /<\/?[a-z][^<>\n]{0,200}>|&nbsp;/gi;
/** A whole cell in a spreadsheet's accounting format: `(7.94)` or `7.94-`. */
const ACCOUNTING_NEGATIVE = /(?<=[\t;,]"?)(?:\((\d{1,3}[.,]\d{1,8})\)|(\d{1,3}[.,]\d{1,8})-)(?=["\t;,\n]|$)/g;

/** Leaves one spelling of each line break, space, minus and apostrophe. */
export function normalizeText(text: string): string {
  return text
    .replaceAll('º', '°')
    .normalize('NFKC')
    .replace(TERMINAL_COLOUR, '')
    .replace(MARKUP, ' ')
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/− ?(?=\d)/g, '-')
    .replace(/[‐-―−]/g, '-')
    .replace(ACCOUNTING_NEGATIVE, '-$1$2')
    .replaceAll('’', "'");
}
