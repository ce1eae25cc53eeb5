import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { showDialog } from './dialog.ts';
import { icon } from './icons.ts';
import { inputOf, PlainElement } from './element.ts';

/** One thing to choose. */
export interface Option<Value> {
  value: Value;
  label: string;
  detail?: string;
  keys?: string;
  picture?: () => unknown;
}

/** The option to make one more. It stays on offer, under the typed name, unless another has that name. */
export interface OpenOption<Value> extends Option<Value> {
  forTyped?: (typed: string) => Option<Value>;
}

const MOST_SHOWN = 100;

function matching<Value>(options: readonly OpenOption<Value>[], query: string): Option<Value>[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = ({ label }: Option<Value>) => {
    const name = label.toLowerCase();
    return name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(wanted) ? 2 : 3;
  };
  const found = options
    .filter(({ label, detail = '' }) =>
      words.every((word) => `${label} ${detail}`.toLowerCase().includes(word)),
    )
    .toSorted((a, b) => rank(a) - rank(b));
  if (found.some((option) => rank(option) === 0)) return found;
  const others = options.filter((option) => !found.includes(option));
  return [...found, ...others.flatMap(({ forTyped }) => forTyped?.(query.trim()) ?? [])];
}

/** A list that narrows as one types. */
@customElement('ls-chooser')
export class Chooser extends PlainElement {
  @property() label = '';
  @property({ attribute: false }) options: readonly OpenOption<unknown>[] = [];
  @property({ attribute: false }) choose: (option: Option<unknown>) => void = () => {};
  @state() private query = '';
  @state() private active = 0;

  protected override render(): TemplateResult {
    const all = matching(this.options, this.query);
    const shown = all.slice(0, MOST_SHOWN);
    return html`<div class="search">
        ${icon('search')}
        <input
          role="combobox"
          aria-expanded="true"
          aria-controls="choices"
          aria-activedescendant=${shown.length > 0 ? `choice-${this.active}` : nothing}
          aria-label=${this.label}
          placeholder=${this.label}
          @input=${(event: Event) => ([this.query, this.active] = [inputOf(event).value, 0])}
          @keydown=${(event: KeyboardEvent) => this.#key(event)}
        />
      </div>
      <div id="choices" role="listbox" aria-label=${this.label} tabindex="0">
        ${shown.map(
          (option, index) =>
            html`<div
              id="choice-${index}"
              role="option"
              aria-selected=${index === this.active}
              @click=${() => this.choose(option)}
            >
              ${option.picture?.()}<span>${option.label}</span><small>${option.detail}</small>
              ${option.keys ? html`<kbd>${option.keys}</kbd>` : nothing}
            </div>`,
        )}
      </div>
      ${all.length === 0 ? html`<p class="empty">Nothing matches.</p>` : nothing}
      ${all.length > MOST_SHOWN ? html`<p class="more">${all.length - MOST_SHOWN} more. Type to narrow them down.</p>` : nothing}`;
  }

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  protected override updated(): void {
    this.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  #key(event: KeyboardEvent): void {
    const shown = matching(this.options, this.query).slice(0, MOST_SHOWN);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const option = shown[this.active];
    if (step && shown.length > 0) this.active = (this.active + step + shown.length) % shown.length;
    else if (event.key === 'Enter' && option) this.choose(option);
    else return;
    event.preventDefault();
  }
}

/** Lets the user search a list and take one of it. */
export const choose = <Value>(label: string, options: readonly OpenOption<Value>[]) =>
  showDialog<Option<Value>>(
    label,
    (close) => html`<ls-chooser .label=${label} .options=${options} .choose=${close}></ls-chooser>`,
    'chooser',
  );
