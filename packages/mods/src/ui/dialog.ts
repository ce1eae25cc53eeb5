import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

function open(element: Element | undefined): void {
  // A ref is called before its element is in the document.
  queueMicrotask(() => {
    if (element instanceof HTMLDialogElement && element.isConnected && !element.open) element.showModal();
  });
}

/** A modal dialog, open for as long as it is rendered. Escape calls `close`. */
export const dialog = (title: string, close: () => void, body: unknown): TemplateResult =>
  html`<dialog ${ref(open)} aria-label=${title} @close=${close}>
    <div class="stack">
      <h2>${title}</h2>
      ${body}
    </div>
  </dialog>`;

/** The text of the field that an event came from. */
export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
