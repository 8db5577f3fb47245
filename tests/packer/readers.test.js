import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { binaryRow, FORMATS, header } from '../../scripts/pack/source-formats.js';
import { parseDecimal } from '../../src/packer/source/fields.js';
import { madeUpWords, randomRows, readRows } from './support.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/sources/${name}`, import.meta.url));
const ROWS = [
  ['cat', [0.5, -2, 0.25]],
  ['été', [1, 0, -0.125]],
];

test.each(['fasttext.vec', 'gensim.bin', 'gensim.bin.gz', 'gensim.txt', 'gensim-no-header.txt'])(
  'reads %s as gensim does',
  async (name) => expect(await readRows(fixture(name))).toEqual(JSON.parse(fixture('expected.json'))),
);

test.each(Object.keys(FORMATS))('%s gives back any rows, however it is cut into chunks', async (format) => {
  const token = fc.stringMatching(/^[a-zé東я_.#]{1,8}$/);
  const value = fc.float({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);
  const rows = fc
    .integer({ min: 2, max: 12 })
    .chain((length) =>
      fc.array(fc.tuple(token, fc.array(value, { minLength: length, maxLength: length })), { minLength: 1 }),
    );
  await fc.assert(
    fc.asyncProperty(rows, fc.integer({ min: 1, max: 200 }), async (rows, chunkSize) => {
      expect(await readRows(FORMATS[format](rows), chunkSize)).toEqual(rows);
    }),
    { seed: 8, numRuns: 40 },
  );
});

test('parses decimals exactly as Number does', () => {
  const decimal = fc.stringMatching(/^[+-]?\d{1,10}(\.\d{0,12})?([eE][+-]?\d{1,2})?$/);
  fc.assert(
    fc.property(decimal, (text) => Object.is(parseDecimal(Buffer.from(text)), Number(text))),
    { seed: 8, numRuns: 3000 },
  );
  for (const text of ['', '-', '.', '1.2.3', '0x10', '1e', '1,5', 'Infinity']) {
    expect(parseDecimal(Buffer.from(text))).toBeNaN();
  }
});

describe('files as they really come', () => {
  const CLEAN = '2 3\ncat 0.5 -2 0.25\nété 1 0 -0.125\n';
  const VARIANTS = {
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'a byte-order mark': (text) => `\ufeff${text}`,
    'a byte-order mark inside gzip': (text) => gzipSync(`\ufeff${text}`),
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
    'leading and doubled spaces': (text) => text.replaceAll(' ', '  ').replace(/^/gm, ' '),
    tabs: (text) => text.replaceAll(' ', '\t'),
    'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\r\n')}`,
    'no last newline': (text) => text.trimEnd(),
    exponents: (text) => text.replace('0.5', '5e-1').replace('-2', '-.2E+01').replace('0.25', '+25e-2'),
    'gzip in two members': (text) => Buffer.concat([gzipSync(text.slice(0, 9)), gzipSync(text.slice(9))]),
  };

  test.each(Object.keys(VARIANTS))('%s', async (name) => {
    expect(await readRows(VARIANTS[name](CLEAN), 3)).toEqual(ROWS);
    expect(await readRows(VARIANTS[name](CLEAN.slice(4)))).toEqual(ROWS);
  });

  test('GloVe tokens that hold spaces or are numbers, in the first row too', async () => {
    const rows = await readRows('. . . 1 2\nat name@domain.com 3 4\n1999 5 6\nnan 7 8\n');
    expect(rows).toEqual([
      ['. . .', [1, 2]],
      ['at name@domain.com', [3, 4]],
      ['1999', [5, 6]],
      ['nan', [7, 8]],
    ]);
  });

  test.each(['binary', 'text', 'GloVe'])('invalid UTF-8 in a token of %s', async (format) => {
    const rows = await readRows(FORMATS[format]([[Buffer.from([0x63, 0xc3]), [1, 2, 3]], ...ROWS]));
    expect(rows).toEqual([[undefined, [1, 2, 3]], ...ROWS]);
  });

  test('binary values whose bytes are spaces and newlines', async () => {
    const values = [...new Float32Array(new Uint8Array(Buffer.from('\n \n >\n  ')).buffer), 1];
    const rows = [
      ['a', values],
      ['b', values],
    ];
    expect(await readRows(FORMATS['binary without newlines'](rows))).toEqual(rows);
  });
});

describe('a faulty source is refused with the row and the cause', () => {
  const binary = (rows, dimensions, body = ROWS, ending = '\n') =>
    Buffer.concat([header(rows, dimensions), ...body.map((row) => binaryRow(row, ending))]);
  const many = randomRows(madeUpWords(200), 20);
  const gzipped = FORMATS['text, gzipped'](many);
  const FAULTS = {
    'a short row': [
      '2 3\na 1 2 3\n\nb 1 2\n',
      'Row 2 (line 4, "b") has 2 values, but the header promises 3.',
    ],
    'a long row': ['a 1 2\nb 1 2 3\n', 'Row 2 (line 2, "b") has 3 values, but the first row has 2.'],
    'a row with no token': ['a 1 2\n1 2\n', /Row 2 .* has 1 values/],
    NaN: ['2 3\na 1 2 3\nb 1 nan 3\n', /Row 2 .* holds "nan", which is not a finite number/],
    'NaN in the first row of GloVe': ['a NaN 2 3\nb 1 2 3\n', /Row 1 .* holds "NaN"/],
    'a word among the first values': ['1 3\na 1 2 oops\n', /Row 1 .* holds "oops"/],
    'an overflow': ['a 1 1e39\n', /Row 1 .* "1e39", which is too large/],
    'decimal commas': ['a 0,5 1,5\n', /"0,5".* Write decimals with a point/],
    'text cut inside a row': ['2 3\na 1 2 3\nb 1', /Row 2 .* is cut off: the source ends after 1 of its 3/],
    'text cut after a sign': ['2 3\na 1 2 3\nb 1 2 -', /Row 2 .* is cut off/],
    'text cut between rows': ['3 3\na 1 2 3\n', /promises 3 rows, but the source ends after row 1/],
    'text past its header': ['1 3\na 1 2 3\nb 1 2 3\n', /goes on to row 2/],
    'too few dimensions in a text header': [
      '1 2\na 1 2 3\n',
      /Row 1 .* has 3 values, but the header promises 2/,
    ],
    'an endless line': [`a 1 2\n${'b'.repeat(300_000)}`, /Row 2 .* is longer than the limit/],
    'binary NaN': [binary(2, 3, [ROWS[0], ['b', [1, NaN, 1]]]), /Row 2 \("b"\) holds NaN/],
    'binary cut inside a row': [binary(2, 3).subarray(0, -6), /Row 2 \("été"\) is cut off/],
    'binary cut between rows': [binary(3, 3), /promises 3 rows, but the source ends after row 2/],
    'binary past its header': [binary(1, 3), /goes on to row 2/],
    'too few dimensions in a binary header': [binary(200, 19, many), /Row 2 .* the 19 values/],
    'the same without newlines': [binary(200, 19, many, ''), /Row \d+ .* the 19 values/],
    'too many dimensions in a binary header': [binary(200, 21, many), /Row \d+ .* the 21 values/],
    'cut-off gzip': [gzipped.subarray(0, -20), /stops after row 19\d: its gzip stream is cut off/],
    'a wrong gzip checksum': [
      Buffer.concat([gzipped.subarray(0, -8), Buffer.alloc(8)]),
      /gzip stream is damaged/,
    ],
    'absurd dimensions': ['5 2000000000\n', /"2000000000" dimensions, but a source has 1 to 4,096/],
    'absurd rows': ['99999999999999999999 300\n', /rows, but a source has 1 to 100,000,000/],
    'a negative header': ['-5 300\n', /The header gives "-5" rows/],
    'too wide a first row': [`a${' 1'.repeat(4097)}\n`, /limit of 4,096 dimensions/],
    nothing: [' \n', 'The source is empty.'],
    'a word list': ['apple\npear\n', /not word2vec, fastText or GloVe vectors. Line 1 is "apple"/],
    'a web page': ['<!DOCTYPE html><title>Sign in</title>', /is a web page/],
    'a zip archive': ['PK\x03\x04', /is a zip archive/],
    'a fastText model': [Buffer.from('ba164f2f0c000000', 'hex'), /Use the .vec file/],
    'terminal escapes in a token': ['a 1 2\n\x1b[2J 1\n', '"\ufffd[2J"'],
  };

  test.each(Object.keys(FAULTS))('%s', async (name) => {
    const [content, message] = FAULTS[name];
    await expect(readRows(content)).rejects.toThrow(message);
  });
});
