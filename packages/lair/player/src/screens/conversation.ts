import { fill, type Dialog } from '@lair/sim';
import { reveal } from '@lairsmith/mods';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { icon, numberKey, takeFocus, type PlayScreen } from './parts.ts';

/** The World's open dialog: who speaks, what is said, and the answers. */
export function conversationScreen(screen: PlayScreen, dialog: Dialog): TemplateResult {
  const { game, words, play } = screen;
  const { conversation } = play;
  const { speaker, portrait, text, values } = dialog;
  const said = (line: Dialog['text']) => fill(line, values, words.language);
  const choices = dialog.choices.map((choice, index) => {
    const isMarked = index === conversation.marked;
    return html`<button
      class="choice"
      aria-current=${isMarked}
      ${ref(isMarked ? reveal : undefined)}
      @click=${() => conversation.answer(index)}
    >
      <span class="grow">${said(choice.text)}</span> ${numberKey(screen, index)}
    </button>`;
  });
  const onward = html`<button class="primary" @click=${() => conversation.answer(0)}>
    ${words.say('continue')} <kbd>Enter</kbd>
  </button>`;
  return html`<div class="veil talk">
    ${keyed(
      dialog,
      html`<section
        class="sheet stack"
        role="dialog"
        aria-label=${speaker ? said(speaker) : words.say('dialog')}
        aria-describedby="said"
        tabindex="-1"
        ${ref(takeFocus)}
      >
        <div class="speech">
          ${portrait ? icon(game, { sprite: portrait }) : nothing}
          <div class="stack tight grow">
            ${speaker ? html`<h3 class="gold">${said(speaker)}</h3>` : nothing}
            <p id="said">${said(text)}</p>
          </div>
        </div>
        <div class="answers">${choices.length > 0 ? choices : onward}</div>
      </section>`,
    )}
  </div>`;
}
