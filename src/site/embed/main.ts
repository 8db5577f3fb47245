import { html, LitElement, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../elements/define.js';
import '../../index.js';
import { MAX_WORD_LENGTH } from '../../lexicon/fold.js';
import { attributesOf, DEFAULT_SETTINGS, snippetOf, stylesOf, type Settings } from './snippet.js';

/** The settings, a live game that follows them, and the HTML that gives the same game. */
class EmbedBuilder extends LitElement {
  @state() private settings = DEFAULT_SETTINGS;
  @state() private copyNote = '';

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private onChange(event: Event): void {
    const { name, value, type } = event.target as HTMLInputElement;
    // Half a word is no word, so the text box waits until it is left.
    if (type === 'text' && event.type === 'input') return;
    this.settings = { ...this.settings, [name]: value };
    this.copyNote = '';
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippetOf(this.settings));
      this.copyNote = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(this.querySelector('.snippet') ?? this);
      this.copyNote = 'It is selected: copy it with your keyboard or menu.';
    }
  }

  protected override render() {
    const attributes = new Map(attributesOf(this.settings));
    const attribute = (name: string) => attributes.get(name) ?? nothing;
    return html`
      <div>
        <div
          class="settings"
          role="group"
          aria-label="Settings"
          @input=${this.onChange}
          @change=${this.onChange}
        >
          ${choice('Game', 'mode', { hints: 'Hints', classic: 'Classic' })}
          ${choice('Words', 'difficulty', { normal: 'Everyday', hard: 'Harder' })}
          ${choice('Theme', 'theme', { auto: 'Device', light: 'Light', dark: 'Dark' })}
          ${choice('Font', 'font', { '': 'Default', 'sans-serif': 'Sans-serif', serif: 'Serif', monospace: 'Monospace' })}
          <label>Accent <input type="color" name="accent" value=${DEFAULT_SETTINGS.accent} /></label>
          <label
            >Corners <input type="range" name="radius" max="24" value=${DEFAULT_SETTINGS.radius}
          /></label>
          <label class="whole">
            Width
            <input type="range" name="width" min="280" max="680" step="20" value=${DEFAULT_SETTINGS.width} />
          </label>
          <label class="whole">
            Your own hidden word
            <input
              type="text"
              name="word"
              maxlength=${MAX_WORD_LENGTH}
              placeholder="None: the daily puzzle"
            />
          </label>
        </div>
        <pre class="snippet"><code>${snippetOf(this.settings)}</code></pre>
        <div class="copy">
          <button class="button" @click=${this.copy}>Copy the snippet</button>
          <span role="status">${this.copyNote}</span>
        </div>
      </div>
      <section class="preview" aria-label="Live example">
        <semantle-game
          storage-key="semantle-example"
          link-url="./"
          mode=${attribute('mode')}
          difficulty=${attribute('difficulty')}
          theme=${attribute('theme')}
          challenge=${attribute('challenge')}
          .style=${stylesOf(this.settings).join(';')}
        ></semantle-game>
      </section>
    `;
  }
}

function choice(label: string, name: keyof Settings, options: Record<string, string>) {
  return html`<label>
    ${label}
    <select name=${name}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;
}

define('semantle-embed-builder', EmbedBuilder);
