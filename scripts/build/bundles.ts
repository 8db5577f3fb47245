/** The files for a script tag. Each holds all that it needs to start, and finds the pack beside itself. */
import { build } from 'vite';
import { compactTemplates } from './compact-templates.js';
import { packAt } from './pack-address.js';

const BUNDLES = { 'semantle-game': 'src/index.ts', 'semantle-solver': 'src/solver-element.ts' };

for (const [name, input] of Object.entries(BUNDLES)) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [packAt('./pack/'), compactTemplates()],
    build: {
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: {
        input,
        // The review then imports what it shares from the bundle, and no third file is needed.
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: `${name}.js`, chunkFileNames: `${name}.[name].js` },
      },
    },
  });
}
