import { isUtf8 } from 'node:buffer';
import { packSpelling } from './select.js';
import { openFile } from './source/open.js';

const MAX_LIST_MEGABYTES = 32;

/** Reads a list of words: text, a JSON array, or a JSON object whose keys are the words (as dwyl's is). */
export async function readWordList(path: string): Promise<string[]> {
  const text = decode(await readBytes(path)).trim();
  if (text.includes('\0')) throw new Error(`${path} is not text. Save it as UTF-8, with one word a line.`);
  const entries = /^[[{]/.test(text) ? jsonEntries(text, path) : textEntries(text);
  const words = entries.map((entry) => packSpelling(entry.replace(/\s+/g, ' ').trim())).filter(Boolean);
  if (words.length === 0) throw new Error(`${path} holds no words.`);
  return [...new Set(words)];
}

async function readBytes(path: string): Promise<Buffer> {
  const chunks = [];
  let size = 0;
  for await (const chunk of (await openFile(path)).chunks) {
    size += chunk.length;
    if (size > MAX_LIST_MEGABYTES * 1e6) {
      throw new Error(`${path} is larger than a word list's limit of ${MAX_LIST_MEGABYTES} MB.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 'feff') return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252').decode(bytes);
}

/** Lists often come from a spreadsheet or a frequency table, so cells are split and counts are ignored. */
function textEntries(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .flatMap((line) => line.replace(/(^|\s)#.*/, '').split(/[,;\t]/))
    .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
    .map((cell) => cell.replace(/^[\d.]+(\s|$)/, '').replace(/\s[\d.]+$/, ''));
}

function jsonEntries(text: string, path: string): string[] {
  let json: object;
  try {
    json = JSON.parse(text) as object;
  } catch (cause) {
    throw new Error(`${path} starts like JSON, but is not: ${(cause as Error).message}`, { cause });
  }
  const isTable = !Array.isArray(json) && Object.values(json).every((value) => !Array.isArray(value));
  // `{ "words": […] }` is a list under a label, not the one word "words".
  const entries: unknown[] = isTable ? Object.keys(json) : Object.values(json).flat();
  if (entries.every((entry) => typeof entry === 'string')) return entries;
  throw new Error(`${path} should be a JSON array of words, or an object whose keys are words.`);
}
