const isPublic = ({ privacy, static: isStatic }) => !isStatic && (privacy ?? 'public') === 'public';

export default {
  globs: ['src/elements/game/semantle-game.ts', 'src/elements/solver/solver.ts'],
  outdir: 'dist/lib',
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'published-modules',
      // Each class is listed under the entry point that defines it, and only with what users may call.
      packageLinkPhase({ customElementsManifest }) {
        for (const module of customElementsManifest.modules) {
          module.path = module.path.includes('/game/') ? 'dist/lib/index.js' : 'dist/lib/solver-element.js';
          for (const { declaration } of module.exports) declaration.module = module.path;
          for (const element of module.declarations.filter(({ tagName }) => tagName)) {
            element.members = element.members.filter(isPublic);
            const declaration = { name: element.name, module: module.path };
            module.exports.push({ kind: 'custom-element-definition', name: element.tagName, declaration });
          }
        }
      },
    },
  ],
};
