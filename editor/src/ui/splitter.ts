import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { drag } from './drag.ts';
import { PlainElement } from './element.ts';

const LEAST = 40;
const KEY_STEP = 16;

/** The edge between two panels. Dragging it sets the CSS variable `--<name>`, which this browser remembers. */
@customElement('ls-splitter')
export class Splitter extends PlainElement {
  @property() name = '';
  @property() label = '';
  /** Where the panel that it sizes lies. */
  @property() panel: 'left' | 'right' | 'below' = 'left';

  protected override render(): TemplateResult {
    return html`<div
      role="separator"
      tabindex="0"
      aria-label=${this.label}
      aria-orientation=${this.panel === 'below' ? 'horizontal' : 'vertical'}
      aria-valuenow=${Math.round(this.#size)}
      aria-valuemax=${this.#most}
      @pointerdown=${(event: PointerEvent) => this.#press(event)}
      @keydown=${(event: KeyboardEvent) => this.#key(event)}
      @dblclick=${() => this.#resize(undefined)}
    ></div>`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const size = Number(this.#remember((storage, key) => storage.getItem(key)));
    if (size > 0) this.#resize(size);
  }

  get #size(): number {
    const panel = this.panel === 'left' ? this.previousElementSibling : this.nextElementSibling;
    return (this.panel === 'below' ? panel?.clientHeight : panel?.clientWidth) ?? 0;
  }

  get #most(): number {
    return Math.round(0.6 * (this.panel === 'below' ? innerHeight : innerWidth));
  }

  /** A panel's size is not worth an error where storage is full or forbidden. */
  #remember<Result>(use: (storage: Storage, key: string) => Result): Result | undefined {
    try {
      return use(localStorage, `lairsmith-editor-1-${this.name}`);
    } catch {
      return undefined;
    }
  }

  #resize(wanted: number | undefined): void {
    const size = wanted === undefined ? undefined : Math.max(LEAST, Math.min(this.#most, wanted));
    document.body.style.setProperty(`--${this.name}`, size === undefined ? null : `${size}px`);
    this.#remember((storage, key) => storage.setItem(key, String(size)));
    this.requestUpdate();
  }

  #grow(size: number, shift: number): void {
    this.#resize(size + (this.panel === 'left' ? shift : -shift));
  }

  #press(press: PointerEvent): void {
    const [size, axis] = [this.#size, this.panel === 'below' ? 'y' : 'x'] as const;
    press.preventDefault();
    drag(press, { move: (event) => this.#grow(size, event[axis] - press[axis]) });
  }

  #key({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step) this.#grow(this.#size, step * KEY_STEP);
  }
}
