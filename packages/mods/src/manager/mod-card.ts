import type { LoadedGame } from '@lairsmith/core';
import type { Diagnostic, Manifest } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import type { ModSession } from '../library/mod-session.ts';
import { errorsOf } from '../library/modded-game.ts';
import type { Words } from '../words.ts';

const MAX_LISTED = 12;

/** The strings that word a diagnostic for a player, by its code. */
const REASONS: Record<string, string> = {
  'missing-dependency': 'off-missing',
  'version-mismatch': 'off-version',
  incompatible: 'off-incompatible',
};

/** The loader's own messages, each with its place. */
export const problemList = (diagnostics: readonly Diagnostic[]): TemplateResult =>
  html`<ul class="problems muted">
    ${diagnostics
      .slice(0, MAX_LISTED)
      .map(
        ({ file, line, column, message, hint }) =>
          html`<li><code>${file}:${line}:${column}</code> ${message} ${hint}</li>`,
      )}
  </ul>`;

/** In plain words, why an enabled pack is left out. */
export function reasonsOff(game: LoadedGame, id: string, words: Words): string[] {
  const reasons = errorsOf(game, id).flatMap(({ code, values }) =>
    REASONS[code] ? words.say(REASONS[code], values) : [],
  );
  return reasons.length > 0 ? [...new Set(reasons)] : [words.say('off-broken')];
}

/** Some content, and the game that it is for. */
type Shown = Pick<ModSession, 'game' | 'packs'>;

function changes({ game, packs }: Shown, pack: string, words: Words): TemplateResult[] {
  const hidden = new Set(packs.game.kinds.filter(({ isHidden }) => isHidden).map(({ name }) => name));
  const groups = new Map<string, { action: string; kind: string; names: Set<string> }>();
  for (const { action, kind, id } of game.entriesOf(pack)) {
    if (action === 'template' || hidden.has(kind)) continue;
    const group = groups.get(action + kind) ?? { action, kind, names: new Set() };
    groups.set(action + kind, group);
    group.names.add(id === '*' ? words.say('change-all') : words.name(game.content[kind]?.[id], id));
  }
  return [...groups.values()].map(({ action, kind, names }) => {
    const list =
      [...names].slice(0, MAX_LISTED).join(', ') +
      (names.size > MAX_LISTED ? ` +${names.size - MAX_LISTED}` : '');
    return html`<li>${words.say(`change-${action}`, { kind: words.kind(kind), names: list })}</li>`;
  });
}

/** What a pack is, what it changes, whom it conflicts with, and why it is off. */
export function packDetails(
  session: Shown,
  id: string,
  manifest: Manifest | undefined,
  words: Words,
  isOpen = false,
): TemplateResult {
  const { game } = session;
  const conflicts = game.diagnostics.filter(
    ({ code, pack, related = [] }) =>
      code === 'conflict' && [pack, ...related.map((place) => place.pack)].includes(id),
  );
  const rivals = new Set(
    conflicts.flatMap(({ pack, related = [] }) => [pack, ...related.map((place) => place.pack)]),
  );
  rivals.delete(id);
  const names = [...rivals].map((rival) =>
    words.name(game.packs.find((pack) => pack.id === rival)?.manifest.texts, rival),
  );
  const changed = game.packs.some((pack) => pack.id === id) ? changes(session, id, words) : [];
  return html`
    ${manifest?.description ? html`<p>${words.text(manifest.texts.description)}</p>` : nothing}
    ${manifest?.authors?.length ? html`<p class="muted">${words.say('mod-by', { authors: manifest.authors.join(', ') })}</p>` : nothing}
    ${
      game.dropped.some((pack) => pack.id === id)
        ? html`<details>
            <summary class="danger">${reasonsOff(game, id, words).join(' ')}</summary>
            ${problemList(errorsOf(game, id))}
          </details>`
        : nothing
    }
    ${
      conflicts.length > 0
        ? html`<details>
            <summary class="gold">${words.say('mod-conflicts', { packs: names.join(', ') })}</summary>
            ${problemList(conflicts)}
          </details>`
        : nothing
    }
    ${
      changed.length > 0
        ? html`<details ?open=${isOpen}>
            <summary class="muted">${words.say('mod-changes')}</summary>
            <ul class="problems">
              ${changed}
            </ul>
          </details>`
        : nothing
    }
  `;
}
