import { html, nothing, render, type TemplateResult } from 'lit';
import { textBox, validateForm, type TextBox } from './text-box.ts';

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
    // A stray click beside it must not throw away what was typed.
    let isTypedIn = false;
    dialog.addEventListener(
      'input',
      ({ target }) => (isTypedIn ||= (target as Element).matches('ls-text-box *')),
    );
    dialog.addEventListener('pointerdown', (event) => event.target === dialog && !isTypedIn && close());
    document.body.append(dialog);
    render(content(close), dialog);
    dialog.showModal();
    const box = dialog.querySelector<TextBox>('ls-text-box');
    void box?.updateComplete.then(() => box.focus());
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
      const form = event.currentTarget as HTMLFormElement;
      if (!validateForm(form)) return;
      const fields = [...new FormData(form)];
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

interface TextQuestion {
  label: string;
  value?: string;
  /** Says what is wrong with an answer, if anything. */
  objection: (answer: string) => string | undefined;
}

/** A labeled line of text in a dialog, whose answer has a name. The dialog takes none that has an objection. */
export function textField(name: string, { label, value = '', objection }: TextQuestion): TemplateResult {
  const check = (text: string) => objection(text.trim());
  const binding = {
    label,
    text: value,
    check,
    commit(text: string) {
      binding.text = text;
      return check(text);
    },
  };
  return html`<label>${label}${textBox(binding, { name, selectsOnFocus: true })}</label>`;
}

interface NameQuestion extends TextQuestion {
  title: string;
  action: string;
  hint?: string;
}

/** Asks for one line of text, and does not take an answer that has an objection. */
export async function askName({ title, action, hint, ...question }: NameQuestion) {
  const body = html`${textField('answer', question)}${hint ? html`<p class="muted">${hint}</p>` : nothing}`;
  return (await ask({ title, action, body }))?.answer?.trim();
}
