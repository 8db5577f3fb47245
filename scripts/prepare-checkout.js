// Plain JavaScript, as it runs before anything is installed. Installing builds too.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

execSync(existsSync('node_modules') ? 'npm run build' : 'npm ci', { stdio: 'inherit' });
