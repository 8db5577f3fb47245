import { resolvePuzzle } from '../../games/puzzles/puzzle.js';

export const DEFAULT_SETTINGS = {
  mode: 'hints',
  difficulty: 'normal',
  theme: 'auto',
  font: '',
  accent: '#5536c9',
  radius: '12',
  width: '680',
  word: '',
};

export type Settings = typeof DEFAULT_SETTINGS;

/** Only what differs from the element's own defaults. */
export function attributesOf(settings: Settings): [name: string, value: string][] {
  const names = (['mode', 'difficulty', 'theme'] as const).filter(
    (name) => settings[name] !== DEFAULT_SETTINGS[name],
  );
  const puzzle = resolvePuzzle({ answer: settings.word });
  const attributes = names.map((name): [string, string] => [name, settings[name]]);
  // As a challenge, the word does not show in the page's source.
  return puzzle.kind === 'challenge' ? [...attributes, ['challenge', puzzle.challenge]] : attributes;
}

export function stylesOf({ accent, radius, font, width }: Settings): string[] {
  return [
    accent !== DEFAULT_SETTINGS.accent &&
      `--semantle-accent: ${accent}; --semantle-on-accent: ${textOn(accent)}`,
    radius !== DEFAULT_SETTINGS.radius && `--semantle-radius: ${radius}px`,
    font && `--semantle-font: ${font}; --semantle-display-font: ${font}`,
    width !== DEFAULT_SETTINGS.width && `max-width: ${width}px`,
  ].filter((declaration) => typeof declaration === 'string' && declaration !== '') as string[];
}

/** Black or white, whichever has the more contrast by WCAG's luminance. */
function textOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000' : '#fff';
}

export function snippetOf(settings: Settings): string {
  const style = stylesOf(settings).join('; ');
  const attributes = [...attributesOf(settings), ...(style ? [['style', style]] : [])];
  return [
    `<script type="module" src="${new URL('semantle-game.js', location.href).href}"></script>`,
    `<semantle-game${attributes.map(([name, value]) => ` ${name}="${value}"`).join('')}></semantle-game>`,
  ].join('\n');
}
