import { pictureUrl } from '@lairsmith/runtime';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { writePatch } from '../definitions/life-cycle.ts';
import { Panel } from '../session/panel.ts';
import type { FileRef } from '../workspace/storage.ts';
import type { CodeEditor } from './code-editor.ts';
import type { Position } from '../workspace/positions.ts';
import './text.css';

/** A file's text in Monaco, which is fetched only now, or its picture. */
@customElement('ls-text')
export class TextView extends Panel {
  @property({ attribute: false }) file!: FileRef;
  /** Where to put the cursor, each time that it is another object. */
  @property({ attribute: false }) position: Position | undefined;
  @state() private editor: CodeEditor | undefined;
  @state() private hasFailed = false;
  @query('.code') private code!: HTMLElement;

  protected override render(): TemplateResult {
    const { workspace } = this.session;
    const { path } = this.file;
    const bytes = workspace.bytes(this.file);
    const isText = workspace.text(this.file) !== undefined;
    const image =
      bytes && /\.(png|svg)$/i.test(path) ? pictureUrl(new Map([[path, bytes]]), path) : undefined;
    const waiting = this.hasFailed
      ? 'The text editor could not be fetched. Start the server again, and reload this page.'
      : 'Loading the text editor…';
    const note = isText
      ? this.editor
        ? ''
        : waiting
      : !bytes
        ? 'This file is gone.'
        : image
          ? ''
          : 'This file is not text in UTF-8 or UTF-16, so it is left as it is.';
    return html`${this.#patchOffer()}${image ? html`<div class="preview"><img alt="Preview of ${path}" src=${image} /></div>` : nothing}
      ${note ? html`<p class="empty">${note}</p>` : nothing}
      <div class="code" ?hidden=${!isText}></div>`;
  }

  /** The text of another pack's definition is not the place to change it. */
  #patchOffer(): unknown {
    const { session } = this;
    const { definition, library } = session;
    if (!definition || definition.own || library.pack.readOnly) return nothing;
    const start = () =>
      session.act(`Patch ${definition.name}`, (transaction) =>
        writePatch(transaction, library, definition, {}),
      );
    return html`<div class="bar">
      <span class="muted">This is ${this.file.path} of ${definition.origin.pack}.</span>
      <button @click=${start}>Patch it in ${library.packId}</button>
    </div>`;
  }

  protected override firstUpdated(): void {
    import('./code-editor.ts').then(
      ({ CodeEditor }) => this.isConnected && (this.editor = new CodeEditor(this.code, this.session)),
      () => (this.hasFailed = true),
    );
  }

  protected override updated(changed: PropertyValues): void {
    this.editor?.show(this.file);
    if (this.position && (changed.has('editor') || changed.has('position'))) {
      this.editor?.reveal(this.position);
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.dispose();
    this.editor = undefined;
  }
}
