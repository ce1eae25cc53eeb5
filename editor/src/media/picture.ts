import { spriteIcon } from '@lairsmith/runtime';
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Definition } from '../definitions/library.ts';
import { asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';
import { hasMedia, mediaOf } from './kinds.ts';

/** A sprite's first frame, or else a letter. */
export function spritePicture(
  { loading, game }: Session,
  sprite: string | undefined,
  letter: string,
): TemplateResult {
  const url =
    hasMedia(game.kinds, 'sprites') &&
    spriteIcon({ content: mediaOf(loading.good), assets: loading.good.assets }, sprite);
  return url
    ? html`<img class="picture" alt="" draggable="false" src=${until(url, nothing)} />`
    : html`<span
        class="picture letter"
        aria-hidden="true"
        data-letter=${Array.from(letter)[0] ?? ''}
      ></span>`;
}

/** The sprite that stands for a definition: itself, or that of its field `sprite`, or of its first that names one. */
export function spriteOf(definition: Definition | undefined): string | undefined {
  if (!definition || definition.kind.name === 'sprites') return definition?.id;
  const fields = Object.entries(definition.kind.schema.properties ?? {}).flatMap(
    ([key, { 'x-role': role }]) => (role?.is === 'reference' && role.kind === 'sprites' ? key : []),
  );
  const [key] = fields.includes('sprite') ? ['sprite'] : fields;
  return key === undefined ? undefined : asString(definition.inGame[key]);
}

/** The small picture that stands for a definition in lists. */
export function picture(session: Session, definition: Definition | undefined): TemplateResult {
  if (definition?.kind.roles?.grid)
    return html`<ls-thumbnail
      class="picture"
      .session=${session}
      kind=${definition.kind.name}
      .value=${definition.value}
      .side=${22}
    ></ls-thumbnail>`;
  return spritePicture(
    session,
    spriteOf(definition),
    asString(definition?.value.glyph) ?? definition?.name.toUpperCase() ?? '?',
  );
}
