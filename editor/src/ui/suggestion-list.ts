import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';

/** One thing that may be typed next. */
export interface Suggestion {
  label: string;
  /** What goes into the text. */
  text: string;
  detail?: string;
  /** More is suggested as soon as it is taken. */
  leadsOn?: boolean;
}

/** What may replace a part of a text. */
export interface Suggestions {
  from: number;
  to: number;
  items: readonly Suggestion[];
  /** They are shown unasked. */
  isDue: boolean;
  /** Any other word will do too, so Enter takes none until an arrow has picked one. */
  isOpen?: boolean;
}

/** What a list of suggestions needs of its text box. */
interface Host extends ReactiveControllerHost, HTMLElement {
  binding: { suggest?(text: string, cursor: number): Suggestions | undefined };
  type(text: string): void;
}

const MOST_SHOWN = 100;
/** In CSS pixels. */
const GAP = 2;
let count = 0;

/** The list of suggestions under a text box. The cursor stays in the box. */
export class SuggestionList implements ReactiveController {
  #id = `suggestions-${++count}`;
  #shown: Suggestions | undefined;
  #active = 0;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  get #input(): HTMLInputElement | null {
    return this.host.querySelector('input');
  }

  /** The id of the option that Enter would take. */
  get activeId(): string | undefined {
    return this.#shown && this.#active >= 0 ? `${this.#id}-${this.#active}` : undefined;
  }

  /** Shows what fits at the cursor, if that is due or asked for. */
  follow(isAsked = false): void {
    const input = this.#input;
    const found = input && this.host.binding.suggest?.(input.value, input.selectionStart ?? 0);
    const isShown = found && found.items.length > 0 && (isAsked || found.isDue);
    this.#shown = isShown ? { ...found, items: found.items.slice(0, MOST_SHOWN) } : undefined;
    this.#active = found?.isOpen && !isAsked ? -1 : 0;
    this.host.requestUpdate();
  }

  close(): void {
    if (this.#shown) this.host.requestUpdate();
    this.#shown = undefined;
  }

  /** Acts on a key, and says whether it was one of the list's. */
  key({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean {
    const items = this.#shown?.items ?? [];
    const active = items[this.#active];
    if (key === ' ' && ctrlKey) this.follow(true);
    else if (!this.#shown) return false;
    else if (key === 'ArrowDown') this.#active = (this.#active + 1) % items.length;
    else if (key === 'ArrowUp') this.#active = (this.#active > 0 ? this.#active : items.length) - 1;
    else if (active && !shiftKey && !ctrlKey && (key === 'Enter' || key === 'Tab')) this.#take(active);
    else if (key === 'Escape') this.close();
    else {
      if (['Enter', 'Tab', 'ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) this.close();
      return false;
    }
    this.host.requestUpdate();
    return true;
  }

  render(): unknown {
    const option = (item: Suggestion, index: number) =>
      html`<div
        id="${this.#id}-${index}"
        role="option"
        aria-selected=${index === this.#active}
        @click=${() => this.#take(item)}
      >
        <code>${item.label}</code><small>${item.detail}</small>
      </div>`;
    return this.#shown
      ? html`<div
          class="suggestions"
          popover="manual"
          role="listbox"
          aria-label="Suggestions"
          tabindex="0"
          @mousedown=${(event: Event) => event.preventDefault()}
        >
          ${this.#shown.items.map(option)}
        </div>`
      : nothing;
  }

  /** The list is in the top layer, so that no panel that scrolls cuts it off. */
  hostUpdated(): void {
    const list = this.#shown && this.host.querySelector<HTMLElement>('.suggestions');
    const box = list && this.#input?.getBoundingClientRect();
    if (!list?.isConnected || !box) return;
    list.togglePopover(true);
    const { offsetWidth: width, offsetHeight: height } = list;
    const fitsBelow = box.bottom + GAP + height <= innerHeight;
    list.style.left = `${Math.max(0, Math.min(box.left, innerWidth - width))}px`;
    list.style.top = `${fitsBelow ? box.bottom + GAP : box.top - GAP - height}px`;
    list.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }

  #take({ text, leadsOn }: Suggestion): void {
    const [input, shown] = [this.#input, this.#shown];
    if (!input || !shown) return;
    input.setRangeText(text, shown.from, shown.to, 'end');
    this.host.type(input.value);
    if (leadsOn) this.follow();
    else this.close();
  }
}
