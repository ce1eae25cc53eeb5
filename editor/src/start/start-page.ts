import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Definition } from '../definitions/library.ts';
import { packOf, singular } from '../definitions/names.ts';
import { topicList } from '../help/help.ts';
import { hasMedia } from '../media/kinds.ts';
import { picture, spriteOf } from '../media/picture.ts';
import { newDefinition } from '../session/new-definition.ts';
import { Panel } from '../session/panel.ts';
import { pages } from '../session/points.ts';
import { START } from '../session/session.ts';
import { exportZip, showShareLink } from '../sharing/export.ts';
import { canExportGame, exportGame } from '../sharing/export-game.ts';
import { pickFiles } from '../sharing/import.ts';
import { describe } from '../ui/description.ts';
import { icon, type Icon } from '../ui/icons.ts';
import { recentWork } from './recent.ts';
import { startKinds, startKindsByRole, type StartKind } from './start-kinds.ts';
import './start.css';

const MOST_RECENT = 9;

const card = (figure: unknown, label: string, detail: unknown, run: () => unknown) =>
  html`<li>
    <button @click=${run}>
      <span class="figure">${figure}</span><b>${label}</b><small>${detail}</small>
    </button>
  </li>`;

const section = (title: string, look: string, cards: readonly unknown[]) =>
  html`<h2>${title}</h2>
    <ul class="cards ${look}" aria-label=${title}>
      ${cards}
    </ul>`;

/** What there is to begin with, and the way back to one's own work. Nothing here changes another pack. */
@customElement('ls-start')
export class StartPage extends Panel {
  protected override render(): TemplateResult {
    const { session } = this;
    const named = session.all(startKinds);
    const kinds = named.length > 0 ? named : startKindsByRole(session.game.kinds);
    const recent = session.pack.readOnly ? [] : recentWork(session.library, MOST_RECENT);
    const [makeCards, recentCards] = [
      kinds.map((one) => this.#make(one)),
      recent.map((one) => this.#recent(one)),
    ];
    return html`<div>
      ${section('Make', 'large', makeCards)}
      <p class="muted">
        ${session.pack.readOnly ?? html`What you make goes into the pack <b>${session.pack.label}</b>, and is saved as you go.`}
      </p>
      ${recent.length > 0 ? section('In your pack', 'small', recentCards) : nothing}
      ${section('Bring in and share', '', this.#exchange())}
      <h2>
        Help <span class="muted">Press <kbd>?</kbd> for this and the keys, anywhere.</span>
      </h2>
      ${topicList(session)}
    </div>`;
  }

  #make({ kind, noun = singular(kind), description, furnish, made }: StartKind): TemplateResult {
    const { session } = this;
    const { library } = session;
    const shipped = library
      .ids(kind)
      .find((id) => packOf(id) !== library.packId && !library.get(kind, id)?.isTemplate);
    const model = library.get(kind, shipped ?? library.firstId(kind) ?? '');
    const figure = model?.kind.roles?.grid
      ? html`<ls-thumbnail .session=${session} kind=${kind} .value=${model.value} .side=${72}></ls-thumbnail>`
      : spriteOf(model)
        ? picture(session, model)
        : icon('route');
    return card(
      figure,
      `Make ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`,
      description ?? describe(library.kind(kind).description),
      async () => {
        await newDefinition(session, kind, furnish);
        if (session.definition) made?.(session);
      },
    );
  }

  #recent(definition: Definition): TemplateResult {
    const { kind, id, name, isForeign } = definition;
    return card(
      picture(this.session, definition),
      name,
      `${singular(kind.name)}${isForeign ? ` of ${packOf(id)}, patched` : ''}`,
      () => this.session.open({ at: 'definition', kind: kind.name, id }),
    );
  }

  #exchange(): TemplateResult[] {
    const { session } = this;
    const { kinds } = session.game;
    const pick = () => pickFiles(session);
    const offers: [isOffered: boolean, Icon, string, string, () => unknown][] = [
      [
        hasMedia(kinds, 'sprites'),
        'brush',
        'Bring art',
        'A tileset, a character sheet, or an Aseprite PNG with its JSON.',
        pick,
      ],
      [
        kinds.some(({ roles }) => roles?.grid),
        'grid',
        'Bring a map',
        'From Tiled or LDtk, with its tilesets. Or drop its folder here.',
        pick,
      ],
      [
        canExportGame(session),
        'play',
        'Export a game',
        'One file that a friend can play, or a zip for itch.io.',
        () => exportGame(session),
      ],
      [
        true,
        'go',
        'Share a link',
        'A small pack fits in a link that opens the game with it.',
        () => showShareLink(session),
      ],
      [
        true,
        'export',
        'Export a zip',
        'The whole pack, for players to drop on their game.',
        () => exportZip(session),
      ],
    ];
    return offers.flatMap(([isOffered, name, ...rest]) => (isOffered ? card(icon(name), ...rest) : []));
  }
}

/** The page that the editor opens on. */
export const startPage = pages.of({
  id: START.page,
  label: 'Start',
  icon: 'home',
  description: 'Make something, or go on with your work.',
  render: (session) => html`<ls-start .session=${session}></ls-start>`,
});
