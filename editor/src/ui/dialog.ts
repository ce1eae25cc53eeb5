import { html, nothing, render, type TemplateResult } from 'lit';

/** Shows a modal dialog until its content calls `close`, or the user dismisses it. */
export function showDialog<Result>(
  label: string,
  content: (close: (result?: Result) => void) => TemplateResult,
  className = '',
): Promise<Result | undefined> {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: label, className });
  return new Promise((resolve) => {
    const close = (result?: Result) => {
      dialog.close();
      dialog.remove();
      resolve(result);
    };
    dialog.addEventListener('cancel', () => close());
    dialog.addEventListener('pointerdown', (event) => event.target === dialog && close());
    document.body.append(dialog);
    render(content(close), dialog);
    dialog.showModal();
  });
}

interface Question {
  title: string;
  /** The label of the button that confirms. */
  action: string;
  body: TemplateResult;
  dangerous?: boolean;
}

/** Asks with a form, and gives its fields by name once the user confirms. */
export const ask = ({
  title,
  action,
  body,
  dangerous,
}: Question): Promise<Record<string, string> | undefined> =>
  showDialog<Record<string, string>>(title, (close) => {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const fields = [...new FormData(event.currentTarget as HTMLFormElement)];
      close(
        Object.fromEntries(fields.map(([name, value]) => [name, typeof value === 'string' ? value : ''])),
      );
    };
    return html`<form @submit=${submit}>
      <h2>${title}</h2>
      ${body}
      <footer>
        <button type="button" @click=${() => close()}>Cancel</button>
        <button class=${dangerous ? 'danger' : 'primary'}>${action}</button>
      </footer>
    </form>`;
  });

interface NameQuestion {
  title: string;
  action: string;
  label: string;
  value?: string;
  hint?: string;
  /** Says what is wrong with an answer, if anything. */
  objection: (answer: string) => string | undefined;
}

/** Asks for one line of text, and does not take an answer that has an objection. */
export async function askName({ label, value = '', hint, objection, ...question }: NameQuestion) {
  const check = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    input.setCustomValidity(objection(input.value.trim()) ?? '');
  };
  const start = (event: Event) => {
    (event.target as HTMLInputElement).select();
    check(event);
  };
  const body = html`<label>
      ${label}
      <input
        name="answer"
        required
        autofocus
        autocomplete="off"
        .value=${value}
        @input=${check}
        @focus=${start}
      />
    </label>
    ${hint ? html`<p class="muted">${hint}</p>` : nothing}`;
  return (await ask({ ...question, body }))?.answer?.trim();
}
