import type { Path } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Definition } from '../definitions/library.ts';
import { fullId, shortId } from '../definitions/names.ts';
import { asFields, asString } from '../definitions/plain.ts';
import { setParent } from '../definitions/starters.ts';
import { pickingFields, starters } from '../session/points.ts';
import { button } from '../ui/buttons.ts';
import { choose } from '../ui/chooser.ts';
import { icon } from '../ui/icons.ts';
import { Panel } from '../session/panel.ts';
import type { Target } from '../session/session.ts';
import { picture } from '../media/picture.ts';
import { childField, rootField } from './field.ts';
import { fieldView, members } from './fields.ts';
import { FormState } from './form-state.ts';
import { tagSwitches } from './tags.ts';
import './forms.css';

/** A form for any definition, made from its kind's declaration. */
@customElement('ls-form')
export class FormView extends Panel {
  @property({ attribute: false }) definition!: Definition;
  #state = new FormState(this);
  #revealed: Target | undefined;

  /** The item that was asked for, until it has been shown. */
  get #wanted(): Path | undefined {
    const { target } = this.session;
    return target !== this.#revealed && target.at === 'definition' ? target.path : undefined;
  }

  protected override willUpdate(): void {
    if (this.#wanted) this.#state.formFor(this.definition).fold(this.#wanted.slice(0, 1), false);
  }

  protected override updated(): void {
    if (this.session.target === this.#revealed) return;
    const item = this.#wanted && this.querySelector(`[data-path="${CSS.escape(this.#wanted.join('/'))}"]`);
    this.#revealed = this.session.target;
    this.querySelector('.revealed')?.classList.remove('revealed');
    item?.classList.add('revealed');
    item?.querySelector('button')?.focus({ preventScroll: true });
    // The text boxes above it get their heights only after this.
    requestAnimationFrame(() => item?.scrollIntoView({ block: 'center' }));
  }

  protected override render(): TemplateResult {
    const root = rootField(this.#state.formFor(this.definition));
    const { properties = {} } = this.definition.kind.schema;
    const picking = this.session.all(pickingFields).filter((key) => key in properties);
    const problem = root.form.problems.get('');
    return html`<div class="form">
      <p class="key muted">
        <b>Bold</b> fields are set by this pack. Values in <i>italics</i> are inherited or defaults.
      </p>
      ${problem ? html`<p class="problem ${problem.severity}">${icon(problem.severity)}${problem.message}</p>` : nothing}
      ${this.definition.isForeign ? nothing : this.#parent()} ${members(root, picking)}
      <h3>How the game picks it</h3>
      ${tagSwitches(childField(root, 'tags'))} ${picking.map((key) => fieldView(childField(root, key)))}
    </div>`;
  }

  #parent(): TemplateResult {
    const { session, definition } = this;
    const { library } = session;
    const kind = definition.kind.name;
    const written = asString(asFields(definition.origin.written).extends);
    const parent = written === undefined ? undefined : library.get(kind, fullId(written, library.packId));
    const pick = async () => {
      const others = library
        .ids(kind)
        .flatMap((id) => (id === definition.id ? [] : (library.get(kind, id) ?? [])));
      const option = await choose<string | undefined>(`Search ${kind}`, [
        ...others.map((other) => ({
          value: shortId(other.id, library.packId),
          label: other.name,
          detail: other.id,
          picture: () => picture(session, other),
        })),
        { value: undefined, label: 'None' },
      ]);
      if (!option) return;
      session.act(`Change what ${definition.name} extends`, (transaction, current) =>
        setParent(transaction, current, definition, option.value, session.all(starters)),
      );
    };
    const name = parent?.name ?? written ?? 'Nothing';
    return html`<div class="field ${written ? 'written' : 'inherited'}">
      <span class="label">Extends</span>
      <div class="control">
        <button class="picker" aria-label="Extends: ${name}" @click=${pick}>
          ${parent ? picture(session, parent) : nothing}<span>${name}</span>${icon('down')}
        </button>
        ${parent ? button('go', `Open ${name}`, () => session.open({ at: 'definition', kind, id: parent.id })) : nothing}
      </div>
      <span></span><span class="help">It inherits every value that it does not set.</span>
    </div>`;
  }
}
