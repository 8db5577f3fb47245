import { readFileSync } from 'node:fs';

/** The entries of NAME.txt in this folder. */
export function readList(name: string): string[] {
  return readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'));
}
