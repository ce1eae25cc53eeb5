import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { packOf, singular, wordsIn } from '../definitions/names.ts';
import { Panel } from '../session/panel.ts';
import { pages } from '../session/points.ts';
import { pickFiles } from '../sharing/import.ts';
import { button } from '../ui/buttons.ts';
import { askName } from '../ui/dialog.ts';
import { inputOf } from '../ui/element.ts';
import { icon } from '../ui/icons.ts';
import { RowWindow } from '../ui/rows.ts';
import { searchBox } from '../ui/search-box.ts';
import { focusTextBox, textBox } from '../ui/text-box.ts';
import { languageName, languageOf, SOURCE } from './languages.ts';
import { exportSheet, TRANSLATION } from './sheet.ts';
import { languagesIn, placeholderWarning, textsOf, writeTexts, type Text } from './texts.ts';
import './translation.css';

const ROW_HEIGHT = 36;

/** Which texts to show. Each is asked of a text for each language in sight. */
const FILTERS: Record<string, (text: Text, language: string) => boolean> = {
  'All texts': () => true,
  Missing: ({ words }, language) => !words[language],
  'Placeholders differ': ({ words }, language) => placeholderWarning(words, language) !== undefined,
};

const titleOf = (tag: string) => `${languageName(tag) ?? tag} (${tag})`;

/** A list to choose from, whose options are pairs of a value and its label. */
const select = (label: string, options: string[][], current: string, take: (value: string) => void) =>
  html`<select aria-label=${label} @change=${(event: Event) => take(inputOf(event).value)}>
    ${options.map(([value = '', text = value]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
  </select>`;

/** Every text of every kind, by language. The language that is being worked on is the target's `view`. */
@customElement('ls-translation')
export class TranslationPage extends Panel {
  @state() private query = '';
  @state() private filter = 'All texts';
  @state() private pack = '';
  /** The key of the row that the cursor was last in. */
  @state() private current: string | undefined;
  /** Rows that have had the cursor stay until the filter changes, or they would vanish as they are translated. */
  #visited = new Set<string>();
  #window = new RowWindow(this, ROW_HEIGHT);
  #table:
    | {
        from: unknown[];
        used: string[];
        packs: string[];
        languages: string[];
        rows: Text[];
        missing: number[];
      }
    | undefined;

  /** It is worked out again when the texts or the filters change, and not as the table scrolls. */
  get #shown() {
    const texts = textsOf(this.session.library);
    const chosen = this.session.target.view;
    const from = [texts, chosen, this.query, this.filter, this.pack];
    if (this.#table?.from.every((one, at) => one === from[at])) return this.#table;
    if (this.#table?.from.some((one, at) => at > 0 && one !== from[at])) this.#visited.clear();
    const used = languagesIn(texts);
    const language = languageOf(chosen ?? '', used);
    const languages = language ? [...new Set([SOURCE, language])] : used;
    const query = this.query.trim().toLowerCase();
    const ofPack = texts.filter(({ id }) => !this.pack || packOf(id) === this.pack);
    const isWanted = (text: Text) =>
      languages.some((tag) => FILTERS[this.filter]?.(text, tag)) &&
      [text.key, ...languages.map((tag) => text.words[tag])].join('\n').toLowerCase().includes(query);
    return (this.#table = {
      from,
      used: [...new Set([...used, ...languages])],
      packs: [...new Set(texts.map(({ id }) => packOf(id)))],
      languages,
      rows: ofPack.filter((text) => this.#visited.has(text.key) || isWanted(text)),
      missing: languages.map((tag) => ofPack.filter(({ words }) => !words[tag]).length),
    });
  }

  protected override render(): TemplateResult {
    const { languages, rows, missing } = this.#shown;
    const { shown, first, above, below } = this.#window.slice(rows);
    const heading = (tag: string, at: number) =>
      html`<span role="columnheader" title=${titleOf(tag)}
        >${titleOf(tag)}<small>${missing[at] ? `${missing[at]} missing` : 'Complete'}</small></span
      >`;
    return html`${this.#toolbar()}
      <div class="texts floating-problems" style="--languages: ${languages.length}" ${this.#window.scroller}>
        <div role="table" aria-label="Texts" aria-rowcount=${rows.length + 1}>
          <div role="row" class="head" aria-rowindex="1">
            <span role="columnheader">Text<small>${rows.length} shown</small></span
            >${languages.map(heading)}
          </div>
          <div role="rowgroup" style="padding: ${above}px 0 ${below}px">
            ${repeat(
              shown,
              ({ key }) => key,
              (text, at) => this.#row(text, first + at),
            )}
          </div>
        </div>
        ${rows.length === 0 ? html`<p class="empty">No text matches.</p>` : nothing}
      </div>
      <div class="original">${this.#original()}</div>`;
  }

  #toolbar(): TemplateResult {
    const { session } = this;
    const { used, packs, languages, rows } = this.#shown;
    const show = (view: string) => session.open({ ...session.target, view: view || undefined });
    const add = async () => {
      const typed = await askName({
        title: 'Add a language',
        action: 'Add',
        label: 'Language tag',
        hint: 'Such as French, de, pt-BR or zh-TW. It is in the pack from its first text on.',
        objection: (tag) => (languageOf(tag, used) ? undefined : 'That is not the tag of a language.'),
      });
      if (typed !== undefined) show(languageOf(typed, used) ?? '');
    };
    const languageOptions = [['', 'All languages'], ...used.slice(1).map((tag) => [tag, titleOf(tag)])];
    return html`<div class="bar" role="toolbar" aria-label="Languages">
        ${select('Language', languageOptions, session.target.view ?? '', show)}
        ${button('add', 'Add a language', add, { labeled: true })}<span class="gap"></span>
        ${button('export', 'Export CSV', () => exportSheet(session, rows, languages), { labeled: true, disabled: rows.length === 0 })}
        ${button('import', 'Import CSV', () => pickFiles(session, ['csv', 'tsv']), { labeled: true })}
      </div>
      <div class="bar" role="toolbar" aria-label="Filters">
        ${searchBox('Search the texts', 'Search words, ids and kinds', (words) => (this.query = words))}
        ${select(
          'Show',
          Object.keys(FILTERS).map((name) => [name]),
          this.filter,
          (name) => (this.filter = name),
        )}
        ${select('Texts of the pack', [['', 'All packs'], ...packs.map((id) => [id])], this.pack, (id) => (this.pack = id))}
      </div>`;
  }

  #row(text: Text, index: number): TemplateResult {
    const { session } = this;
    const { kind, id, field, key } = text;
    const enter = () => {
      this.#visited.add(key);
      this.current = key;
    };
    return html`<div role="row" aria-rowindex=${index + 2} @focusin=${enter}>
      <span role="rowheader" title="${id} · ${field}">
        <button
          class="link"
          tabindex="-1"
          @click=${() => session.open({ at: 'definition', kind, id, view: 'Form' })}
        >
          ${id}
        </button>
        <small>${singular(kind)} · ${field}</small>
      </span>
      ${this.#shown.languages.map((language) => this.#cell(text, language, index))}
    </div>`;
  }

  #cell(row: Text, language: string, index: number): TemplateResult {
    const words = row.words[language] ?? '';
    const warning = placeholderWarning(row.words, language);
    const binding = {
      label: `${row.field} of ${row.id} in ${language}`,
      key: `${row.key} ${language}`,
      text: words,
      ...this.session.preview.bind({
        action: `Translate ${row.field} of ${row.id}`,
        change: (typed) => (transaction, library) =>
          writeTexts(transaction, library, [{ row, words: { [language]: typed.trim() && typed } }]),
      }),
    };
    return html`<span
      role="cell"
      title=${words || nothing}
      @keydown=${(event: KeyboardEvent) => this.#step(event, index, language)}
    >
      ${textBox(binding, { placeholder: 'Missing' })}
      ${warning ? html`<i class="warning" role="img" aria-label=${warning} title=${warning}>${icon('warning')}</i>` : nothing}
    </span>`;
  }

  /** Enter and the arrows go to the same language in the next row. A box keeps an Enter whose text it refuses. */
  #step(event: KeyboardEvent, index: number, language: string): void {
    const by = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    const next = this.#shown.rows[index + by];
    if (!next) return;
    event.preventDefault();
    this.#window.reveal(index + by, ROW_HEIGHT);
    focusTextBox(`${next.key} ${language}`);
    this.requestUpdate();
  }

  /** A cell is too small for a long text, so that of the row in hand is shown whole. */
  #original(): TemplateResult {
    const { rows, languages } = this.#shown;
    const { words } = rows.find(({ key }) => key === this.current) ?? {};
    if (!words)
      return html`<p class="muted">
        Type in a cell; Enter goes to the next row. The export has the rows and languages that are shown.
      </p>`;
    const warnings = languages.flatMap((tag) => placeholderWarning(words, tag) ?? []);
    return html`<p class="words">${wordsIn(words)}</p>
      ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}`;
  }
}

/** The page for translators. */
export const translationPage = pages.of({
  id: TRANSLATION,
  label: 'Translation',
  icon: 'language',
  description: "Every text, by language. Another pack's is translated by a patch in yours.",
  render: (session) => html`<ls-translation .session=${session}></ls-translation>`,
});
