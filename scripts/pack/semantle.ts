import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

/** Node's arguments for running `semantle` from source in one process, which signals then reach directly. */
export const semantleArguments = (...args: string[]) => ['--import', 'tsx', MAIN, ...args];
