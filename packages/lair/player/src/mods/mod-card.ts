import type { Game } from '@lair/host';
import type { Diagnostic, Manifest } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { bareName, type Words } from '../words.ts';
import { errorsOf } from './modded-game.ts';

const MAX_LISTED = 12;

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
function reasonsOff(game: Game, id: string, manifest: Manifest | undefined, words: Words): string[] {
  const loaded = (other: string) => game.packs.find((pack) => pack.id === other);
  const reasons = errorsOf(game, id).flatMap(({ code, message }) => {
    const named = (packs: Record<string, string> = {}) =>
      Object.entries(packs).filter(([other]) => message.includes(`"${other}"`));
    if (code === 'missing-dependency')
      return Object.keys(manifest?.requires ?? {})
        .filter((other) => !loaded(other))
        .map((pack) => words.say('off-missing', { pack }));
    if (code === 'version-mismatch')
      return named({ ...manifest?.requires, ...manifest?.optional }).map(([pack, range]) =>
        words.say('off-version', { pack, range }),
      );
    if (code === 'incompatible')
      return named(manifest?.incompatible).map(([pack]) => words.say('off-incompatible', { pack }));
    return [];
  });
  return reasons.length > 0 ? [...new Set(reasons)] : [words.say('off-broken')];
}

function changes(game: Game, pack: string, words: Words): TemplateResult[] {
  const content: Readonly<Record<string, Record<string, { name?: Record<string, string> }>>> = game.content;
  const groups = new Map<string, { action: string; kind: string; names: Set<string> }>();
  for (const { action, kind, id } of game.entriesOf(pack)) {
    if (action === 'template' || kind === 'tests') continue;
    const group = groups.get(action + kind) ?? { action, kind, names: new Set() };
    groups.set(action + kind, group);
    group.names.add(id === '*' ? words.say('change-all') : words.name(content[kind]?.[id], bareName(id)));
  }
  return [...groups.values()].map(({ action, kind, names }) => {
    const list =
      [...names].slice(0, MAX_LISTED).join(', ') +
      (names.size > MAX_LISTED ? ` +${names.size - MAX_LISTED}` : '');
    return html`<li>${words.say(`change-${action}`, { kind: words.say(`kind-${kind}`), names: list })}</li>`;
  });
}

/** What a pack is, what it changes, whom it conflicts with, and why it is off. */
export function packDetails(
  game: Game,
  id: string,
  manifest: Manifest | undefined,
  words: Words,
): TemplateResult {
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
  const changed = game.packs.some((pack) => pack.id === id) ? changes(game, id, words) : [];
  return html`
    ${manifest?.description ? html`<p>${words.text(manifest.texts.description)}</p>` : nothing}
    ${manifest?.authors?.length ? html`<p class="muted">${words.say('mod-by', { authors: manifest.authors.join(', ') })}</p>` : nothing}
    ${
      game.dropped.some((pack) => pack.id === id)
        ? html`<details>
            <summary class="danger">${reasonsOff(game, id, manifest, words).join(' ')}</summary>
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
        ? html`<details>
            <summary class="muted">${words.say('mod-changes')}</summary>
            <ul class="problems">
              ${changed}
            </ul>
          </details>`
        : nothing
    }
  `;
}
