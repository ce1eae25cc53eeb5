import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Signal } from '../workspace/signal.ts';
import { icon } from './icons.ts';
import { inputOf, PlainElement } from './element.ts';
import { SuggestionList, type Suggestions } from './suggestion-list.ts';
import { tell } from './toast.ts';

/** What a text box shows, and what becomes of the text that is typed in it. */
export interface TextBinding {
  label: string;
  /** Tells one value from another of the same label, since a box may be used again for the next. */
  key?: string;
  /** The value as it stands. */
  text: string;
  /** Says what is wrong with a text that is still being typed, if anything. It may preview a good one. */
  check(text: string): string | undefined;
  /** Takes a finished text, or says what is wrong with it. */
  commit(text: string): string | undefined;
  /** Takes back what `check` previewed. */
  cancel?(): void;
  /** How long the keys have to rest before a check, where one is slow. */
  checkDelayMs?(): number;
  /** The text some steps higher or lower, for the arrow keys. */
  step?(text: string, steps: number): string | undefined;
  /** What may be typed at the cursor. */
  suggest?: (text: string, cursor: number) => Suggestions | undefined;
  /** It is part of the user's work, so that leaving it uncommitted is leaving work unsaved. */
  isSaved?: boolean;
}

/** How a text box looks. */
export interface TextBoxLook {
  /** Its name in a dialog's form. */
  name?: string;
  placeholder?: string;
  unit?: string;
  /** Makes it a box of several lines, in which Enter starts a new one. */
  rows?: number;
  /** It grows to show all of a long line. */
  wraps?: boolean;
  isNumber?: boolean;
  isCode?: boolean;
  /** The value as it stands has a problem, which is shown elsewhere. */
  isInvalid?: boolean;
  selectsOnFocus?: boolean;
}

/** Text that was typed and is not committed. */
interface Draft {
  binding: TextBinding;
  text: string;
  /** It was not made by typing, so the browser's undo knows nothing of it. */
  isSet?: boolean;
}

const keyOf = ({ key, label }: TextBinding) => key ?? label;

/** The boxes that hold a draft. */
const drafting = new Set<TextBox>();
/** Refused drafts whose boxes went out of view, by key. */
const parked = new Map<string, Draft & { problem?: string }>();
let count = 0;
let keyToFocus: string | undefined;

/** Says that a box began or ceased to hold a draft or a problem. */
export const draftsChanged = new Signal();

/**
 * The one control for a value that is typed. From the first key on it holds a draft, which nothing but the user
 * changes. Enter or leaving commits the draft, Escape drops it, and one that is refused stays with its problem.
 */
@customElement('ls-text-box')
export class TextBox extends PlainElement {
  @property({ attribute: false }) binding!: TextBinding;
  @property({ attribute: false }) look: TextBoxLook = {};
  @state() problem: string | undefined;
  @state() private draft: Draft | undefined;
  #problemId = `text-box-problem-${++count}`;
  #suggestions: SuggestionList = new SuggestionList(this);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get #control(): HTMLInputElement | HTMLTextAreaElement | null {
    return this.querySelector('input, textarea');
  }

  /** Whether the cursor is in it, also while the window is in the background. */
  get hasCursor(): boolean {
    return this.contains(document.activeElement);
  }

  /** Its lines, if it has several. A box of one would drop the line ends of a text that has some. */
  get rows(): number | undefined {
    const lines = this.binding.text.split('\n').length;
    return this.look.rows ?? (lines > 1 ? lines : undefined);
  }

  override focus(): void {
    this.#control?.focus();
  }

  /** Puts a text into the box as if it were typed. */
  type(text: string): void {
    this.#hold({ binding: this.binding, text, isSet: true });
  }

  /** Commits the draft, if there is one. Says whether the box is left without. */
  commit(): boolean {
    const { draft } = this;
    if (!draft) return true;
    clearTimeout(this.#timer);
    this.problem = draft.binding.commit(draft.text);
    if (this.problem !== undefined) return false;
    this.#release();
    // A refused value may have waited for this one, as a minimum does for a higher maximum.
    for (const other of drafting) if (!other.hasCursor) other.commit();
    return true;
  }

  /** Commits the draft, or else checks the value as it stands. Says whether that is good. */
  validate(): boolean {
    if (this.draft) return this.commit();
    this.problem = this.binding.check(this.binding.text);
    return this.problem === undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Not in the middle of the drawing that takes it off the page.
    if (this.draft) queueMicrotask(() => this.isConnected || this.#finish());
  }

  protected override willUpdate(): void {
    // Lit also draws an element that has left the page, which would take back the draft that it has just parked.
    if (!this.isConnected) return;
    const { binding } = this;
    if (this.draft && keyOf(this.draft.binding) !== keyOf(binding)) this.#finish();
    const { draft } = this;
    if (!draft) this.#unpark();
    // A refused text that was left behind gives way to a newer value, as from a reset or an undo.
    else if (draft.binding.text !== binding.text && !this.hasCursor) this.#release();
    else draft.binding = binding;
  }

  protected override render(): TemplateResult {
    const { binding, look, problem } = this;
    const isInvalid = problem !== undefined || (!this.draft && look.isInvalid === true);
    const describedBy = problem === undefined ? nothing : this.#problemId;
    const control =
      this.rows || look.wraps
        ? html`<textarea
            name=${look.name ?? nothing}
            aria-label=${binding.label}
            aria-invalid=${isInvalid}
            aria-describedby=${describedBy}
            rows=${this.rows ?? 1}
            wrap=${look.wraps ? 'soft' : 'off'}
            placeholder=${look.placeholder ?? nothing}
            spellcheck="false"
            @input=${(event: InputEvent) => this.#typed(event)}
          ></textarea>`
        : html`<input
            name=${look.name ?? nothing}
            aria-label=${binding.label}
            aria-invalid=${isInvalid}
            aria-describedby=${describedBy}
            aria-autocomplete=${binding.suggest ? 'list' : nothing}
            aria-activedescendant=${this.#suggestions.activeId ?? nothing}
            inputmode=${look.isNumber ? 'decimal' : nothing}
            placeholder=${look.placeholder ?? nothing}
            autocomplete="off"
            spellcheck="false"
            @input=${(event: InputEvent) => this.#typed(event)}
            @focus=${(event: Event) => look.selectsOnFocus && !this.draft && inputOf(event).select()}
          />`;
    return html`<span
        class="input ${look.isCode ? 'code' : ''}"
        @keydown=${(event: KeyboardEvent) => this.#key(event)}
        @focusout=${() => this.#left()}
        >${control}${look.unit ? html`<small>${look.unit}</small>` : nothing}</span
      >${
        problem === undefined
          ? nothing
          : html`<span id=${this.#problemId} class="problem error" aria-live="polite"
              >${icon('error')}${problem}</span
            >`
      }${this.#suggestions.render()}`;
  }

  protected override updated(changed: PropertyValues): void {
    const control = this.#control;
    this.toggleAttribute('data-draft', this.draft !== undefined);
    const { text } = this.draft ?? this.binding;
    if (control && control.value !== text) control.value = text;
    if (changed.has('problem')) {
      if (this.hasCursor) this.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
      draftsChanged.send();
    }
    if (keyToFocus !== keyOf(this.binding)) return;
    keyToFocus = undefined;
    control?.focus();
    control?.select();
  }

  #typed(event: InputEvent): void {
    const text = inputOf(event).value;
    if (event.inputType === 'historyUndo' && text === this.binding.text) this.#cancel();
    else this.#hold({ binding: this.binding, text });
    if (this.draft) this.#suggestions.follow();
  }

  #left(): void {
    this.#suggestions.close();
    if (!this.hasCursor) this.commit();
  }

  #key(event: KeyboardEvent): void {
    const { binding, draft } = this;
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (event.isComposing) return;
    if (this.#suggestions.key(event)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (key === 'Enter' && !this.rows && this.look.wraps) event.preventDefault();
    const direction = { ArrowUp: 1, ArrowDown: -1 }[key];
    const stepped = direction && binding.step?.(draft?.text ?? binding.text, direction * (shiftKey ? 10 : 1));
    const isUndo = key === 'z' && (ctrlKey || metaKey);
    if (stepped) {
      this.type(stepped);
      if (!binding.isSaved) this.commit();
    }
    // In a dialog, Escape cancels the whole.
    else if (draft && ((key === 'Escape' && !this.closest('dialog')) || (isUndo && draft.isSet)))
      this.#cancel();
    else if (key !== 'Enter' || this.rows || this.commit()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #hold(draft: Draft): void {
    this.draft = draft;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => (this.problem = draft.binding.check(draft.text)),
      draft.binding.checkDelayMs?.(),
    );
    if (drafting.has(this)) return;
    drafting.add(this);
    draftsChanged.send();
  }

  #cancel(): void {
    this.draft?.binding.cancel?.();
    this.#release();
  }

  /** The value is going out of view. A draft that is refused waits for it to come back. */
  #finish(): void {
    const { draft } = this;
    if (this.commit()) return;
    if (draft?.binding.isSaved) {
      parked.set(keyOf(draft.binding), { ...draft, problem: this.problem });
      tell(`${draft.binding.label} was not changed. ${this.problem}`);
    }
    this.#release();
  }

  #unpark(): void {
    const { binding } = this;
    const waiting = parked.get(keyOf(binding));
    parked.delete(keyOf(binding));
    if (waiting?.binding.text !== binding.text) return;
    [this.draft, this.problem] = [{ binding, text: waiting.text, isSet: true }, waiting.problem];
    drafting.add(this);
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#suggestions.close();
    this.draft = this.problem = undefined;
    drafting.delete(this);
    draftsChanged.send();
  }
}

/** A text box. */
export const textBox = (binding: TextBinding, look: TextBoxLook = {}): TemplateResult =>
  html`<ls-text-box .binding=${binding} .look=${look}></ls-text-box>`;

/** Puts the cursor into the box of a key, when that is next drawn. */
export function focusTextBox(key: string): void {
  keyToFocus = key;
}

/** Commits what is being typed, as leaving its box would, unless the box holds `spared`. */
export function commitTyping(spared: Node | null = null): void {
  for (const box of drafting) if (box.hasCursor && !box.contains(spared)) box.commit();
}

/** The boxes whose drafts are work that is in no file yet. */
export const unsavedDrafts = (): TextBox[] => [...drafting].filter(({ binding }) => binding.isSaved);

/** Says whether every box of a form holds a good value. If not, the first that does not gets the cursor. */
export function validateForm(form: Element): boolean {
  const [refused] = [...form.querySelectorAll<TextBox>('ls-text-box')].filter((box) => !box.validate());
  refused?.focus();
  return !refused;
}
