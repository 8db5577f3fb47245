/** dist/lib: the npm entry points and the command, a file for each source file, with their types. */
import { execSync } from 'node:child_process';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { SOURCE_PACK_FOLDER } from './pack-address.js';

const run = (command: string) => execSync(command, { stdio: 'inherit' });

run('tsc --project scripts/build/tsconfig.library.json');
await chmod('dist/lib/cli/main.js', 0o755);

// The package holds the pack once, in dist/pack, for both the site and the library.
const addresses = 'dist/lib/lexicon/bundled-pack.js';
await writeFile(addresses, (await readFile(addresses, 'utf8')).replaceAll(SOURCE_PACK_FOLDER, '../../pack/'));

run('cem analyze --quiet --config scripts/build/custom-elements.config.js');
