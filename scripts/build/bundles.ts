/** The files for a script tag. Each holds all that it needs to start, and finds the pack beside itself. */
import { build } from 'vite';
import { compactTemplates } from './compact-templates.js';
import { packAt } from './pack-address.js';

const BANNER =
  '/*! semantle-game (MIT). Third-party licences are in the .licenses.md file beside this one. */';
const BUNDLES = { 'semantle-game': 'src/index.ts', 'semantle-solver': 'src/solver-element.ts' };

for (const [name, entry] of Object.entries(BUNDLES)) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [packAt('./pack/'), compactTemplates()],
    build: {
      emptyOutDir: false,
      license: { fileName: `${name}.licenses.md` },
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        // The review then imports what it shares from the bundle, and no third file is needed.
        preserveEntrySignatures: 'allow-extension',
        output: {
          minify: true,
          comments: false,
          postBanner: BANNER,
          entryFileNames: `${name}.js`,
          chunkFileNames: `${name}.[name].js`,
        },
      },
    },
  });
}
