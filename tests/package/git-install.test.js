import { cp } from 'node:fs/promises';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { useSite } from '../support/browser.js';
import { ROOT } from '../support/server.js';
import { expectCommandsWork, install, scratchFolder } from './install.js';

const site = useSite();
const [repository, app] = [await scratchFolder(), await scratchFolder()];

test('installed from a git URL, it builds itself and its commands run', async () => {
  // A copy, so that the test covers uncommitted work too.
  const filter = (path) => !['node_modules', '.git', 'dist'].includes(basename(path));
  await cp(ROOT, repository.path, { recursive: true, filter });
  const git = (...args) =>
    repository.run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Copy');

  await install(app, `git+${pathToFileURL(repository.path)}`);
  await expectCommandsWork(app, site);
});
