/** Writers of each source format, for the checks and tests. Text carries enough digits to lose nothing. */
import { gzipSync } from 'node:zlib';

export type Row = [token: string | Buffer, values: ArrayLike<number>];

export const header = (rows: number, dimensions: number) => Buffer.from(`${rows} ${dimensions}\n`);

export function binaryRow([token, values]: Row, ending = '\n'): Buffer {
  const floats = Buffer.alloc(4 * values.length);
  for (let i = 0; i < values.length; i++) floats.writeFloatLE(values[i], 4 * i);
  return Buffer.concat([Buffer.from(token), Buffer.from(' '), floats, Buffer.from(ending)]);
}

export function textRow([token, values]: Row, ending = '\n'): Buffer {
  const numbers = Array.from(values, (value) => Number(value.toPrecision(9)));
  return Buffer.concat([Buffer.from(token), Buffer.from(` ${numbers.join(' ')}${ending}`)]);
}

const withHeader = (rows: Row[], write: (row: Row) => Buffer) =>
  Buffer.concat([header(rows.length, rows[0][1].length), ...rows.map(write)]);

export const PLAIN_FORMATS = {
  /** As word2vec.c writes it. */
  binary: (rows: Row[]) => withHeader(rows, (row) => binaryRow(row)),
  /** As gensim writes it. */
  'binary without newlines': (rows: Row[]) => withHeader(rows, (row) => binaryRow(row, '')),
  text: (rows: Row[]) => withHeader(rows, (row) => textRow(row)),
  /** word2vec.c and fastText put a space after every value. */
  fastText: (rows: Row[]) => withHeader(rows, (row) => textRow(row, ' \n')),
  GloVe: (rows: Row[]) => Buffer.concat(rows.map((row) => textRow(row))),
};

export const FORMATS: Record<string, (rows: Row[]) => Buffer> = {
  ...PLAIN_FORMATS,
  ...Object.fromEntries(
    Object.entries(PLAIN_FORMATS).map(([name, write]) => [
      `${name}, gzipped`,
      (rows: Row[]) => gzipSync(write(rows), { level: 1 }),
    ]),
  ),
};
