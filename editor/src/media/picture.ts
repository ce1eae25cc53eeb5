import { asLair } from '@lair/host';
import { spriteUrl } from '@lair/player';
import { html, type TemplateResult } from 'lit';
import type { Definition } from '../definitions/library.ts';
import { asString } from '../definitions/plain.ts';
import type { Session } from '../session/session.ts';

/** A sprite's first frame, or else a letter. */
export function spritePicture(
  { loading }: Session,
  sprite: string | undefined,
  letter: string,
): TemplateResult {
  const url = sprite && spriteUrl(asLair(loading.good), sprite);
  return url
    ? html`<img class="picture" alt="" draggable="false" src=${url} />`
    : html`<span
        class="picture letter"
        aria-hidden="true"
        data-letter=${Array.from(letter)[0] ?? ''}
      ></span>`;
}

/** The small picture that stands for a definition in lists. */
export function picture(session: Session, definition: Definition | undefined): TemplateResult {
  if (definition?.kind.name === 'layouts')
    return html`<ls-thumbnail
      class="picture"
      .session=${session}
      .value=${definition.value}
      .side=${22}
    ></ls-thumbnail>`;
  const sprite = definition?.kind.name === 'sprites' ? definition.id : asString(definition?.value.sprite);
  return spritePicture(
    session,
    sprite,
    asString(definition?.value.glyph) ?? definition?.name.toUpperCase() ?? '?',
  );
}
