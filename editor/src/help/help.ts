import { html, type TemplateResult } from 'lit';
import type { Session } from '../session/session.ts';
import type { Command } from '../ui/command.ts';
import { describe } from '../ui/description.ts';
import { showDialog } from '../ui/dialog.ts';
import { helpTopics } from './topics.ts';
import './help.css';

/** Commands that work in one place. */
interface CommandGroup {
  label: string;
  commands: readonly Command[];
}

/** The topics of the help, each folded under its title. */
export const topicList = (session: Session): TemplateResult =>
  html`<div class="topics">
    ${session.all(helpTopics).map(
      ({ title, text }) =>
        html`<details>
          <summary>${title}</summary>
          ${text.map((paragraph) => html`<p>${describe(paragraph)}</p>`)}
        </details>`,
    )}
  </div>`;

function keyList({ label, commands }: CommandGroup): TemplateResult[] {
  const rows = commands.flatMap(({ label: action, keys: [key] = [] }) =>
    key
      ? html`<dt>${action}</dt>
          <dd><kbd>${key}</kbd></dd>`
      : [],
  );
  return rows.length > 0
    ? [
        html`<h3>${label}</h3>
          <dl>${rows}</dl>`,
      ]
    : [];
}

/** Shows the help. Its keys are read from the commands themselves, so those that a game adds are there too. */
export const helpCommand = (session: Session, groups: () => CommandGroup[]): Command => ({
  label: 'Help and keys',
  icon: 'help',
  keys: ['?'],
  run: () =>
    showDialog(
      'Help and keys',
      (close) =>
        html`<form method="dialog" @submit=${() => close()}>
          <h2>Help and keys</h2>
          <section aria-label="Topics">${topicList(session)}</section>
          <section aria-label="Keys" tabindex="0">${groups().flatMap(keyList)}</section>
          <footer>
            <span class="muted">On a Mac, Cmd stands for Ctrl.</span><button class="primary">Close</button>
          </footer>
        </form>`,
      'manual',
    ),
});
