import { css } from 'lit';

/** Wide enough for a column on each side of the room. A phone held sideways is. */
export const wide = css`(((min-width: 760px) and (min-aspect-ratio: 1)) or ((min-width: 560px) and (min-aspect-ratio: 1.6)))`;
/** Too low for the full-size controls. */
export const short = css`(max-height: 600px)`;

/** A small pane, such as the editor's. */
export const pane = css`(${short} and (min-aspect-ratio: 0.9) and (not ${wide}))`;

/** How the HUD is rearranged for a short phone, a small pane, a desktop and a phone held sideways. */
export const sizeStyles = css`
  @container ${short} {
    .game {
      font-size: 12px;
    }
    header {
      padding-block: 2px;
    }
    .vitals {
      padding-block: 3px;
      font-size: 1em;
    }
    .waves {
      --icon: 20px;
      height: 24px;
      font-size: 1em;
    }
    .log {
      font-size: 0.95em;
    }
    .game .pace button,
    .game .actions button,
    .game .foot button {
      min-height: 32px;
      padding-block: 0;
    }
    .foot {
      margin: 0;
    }
    .context {
      height: 34px;
      font-size: 1em;
    }
    .hint {
      height: 42px;
      margin: 2px 6px;
      font-size: 11px;
      line-height: 1.15;
    }
    .actions {
      --icon: 18px;
      padding-block: 0 4px;
    }
    .shop {
      padding-bottom: 4px;
    }
    .shop,
    .wares {
      gap: 3px;
    }
    .wares {
      flex: none;
    }
    .ware {
      --icon: 22px;
      grid-template: 'icon cost' 'name name' / auto auto;
      place-content: center;
      align-items: center;
      column-gap: 2px;
      width: auto;
      min-width: 52px;
      max-width: 110px;
      padding: 2px 3px;
      font-size: 10px;
    }
    .ware > span:not(.icon) {
      grid-area: name;
    }
    .ware kbd {
      display: none;
    }
    #tooltip {
      font-size: 11px;
    }
  }

  /* The room is as high as it can be. */
  @container ${pane} {
    .game {
      grid-template:
        'top top' auto 'vitals vitals' auto 'goals goals' auto 'waves shop' auto 'stage shop' minmax(0, 1fr)
        'foot foot' auto 'kit kit' auto 'actions actions' auto / minmax(0, 1fr) auto;
    }
    .game:has(.shop):has(.kit) {
      grid-template:
        'top top' auto 'vitals vitals' auto 'goals goals' auto 'waves shop' auto 'stage shop' minmax(0, 1fr)
        'foot kit' auto 'actions actions' auto / minmax(0, 1fr) 126px;
    }
    .game:has(.shop) .kit {
      gap: 3px;
      padding: 2px 4px;
    }
    .log {
      z-index: 1;
      grid-area: stage;
      align-self: end;
      white-space: nowrap;
      text-shadow:
        0 0 3px #000,
        0 0 3px #000;
      pointer-events: none;
    }
    .shop {
      flex-direction: column;
      contain: size;
      width: 126px;
      padding: 0 4px;
      overflow: hidden auto;
    }
    .wares {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .ware {
      padding-inline: 0;
    }
  }

  @container ${wide} {
    .game {
      --left: clamp(190px, 21cqw, 320px);
      grid-template:
        'top top top' auto 'left stage right' minmax(0, 1fr) 'left foot right' auto / var(--left)
        minmax(0, 1fr) auto;
    }
    header {
      padding: 8px 16px;
    }
    .where h2 {
      font-size: 1.3em;
    }
    .left,
    .right {
      display: flex;
      flex-direction: column;
      gap: 14px;
      min-height: 0;
      padding: 14px;
      background: var(--stone-900);
    }
    .left {
      grid-area: left;
      border-right: 1px solid var(--stone-700);
    }
    .right {
      position: relative;
      grid-area: right;
      width: clamp(230px, 23cqw, 340px);
      border-left: 1px solid var(--stone-700);
    }
    .right:not(:has(.shop)) {
      width: 190px;
    }
    .left > section,
    .right > section {
      padding: 0;
    }
    .vitals {
      flex-direction: column;
      font-size: 0.95em;
    }
    .vitals .gauge {
      flex: none;
    }
    .experience b,
    .shop h3,
    .kit h3,
    .goals h3,
    .waves h3,
    .waves ol,
    .foot {
      display: block;
    }
    .taken {
      display: flex;
    }
    .waves {
      height: auto;
      flex: 0 1 auto;
      overflow-y: auto;
      --icon: 30px;
    }
    .waves li {
      white-space: normal;
      flex-direction: column;
      align-items: start;
      margin-top: 6px;
      padding: 5px 10px;
      border-left: 3px solid var(--stone-600);
      border-radius: 4px;
      background: var(--stone-800);
    }
    .waves li.next {
      border-color: var(--danger);
    }
    .foes {
      flex-wrap: wrap;
    }
    .log {
      flex: 1;
      gap: 4px;
      min-height: 3em;
      mask: linear-gradient(#0000, #000 2em);
    }
    .right > .shop {
      flex: 0 1 auto;
      flex-direction: column;
      margin: -4px;
      padding: 4px;
      overflow: hidden auto;
    }
    .wares {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
      margin-bottom: 8px;
    }
    .ware {
      --icon: 44px;
      width: auto;
      padding-block: 5px;
      font-size: 12px;
    }
    .ware > span {
      white-space: normal;
    }
    /* Out of the flow: if it made the shop shrink, it would move what the pointer is on. */
    #tooltip {
      position: absolute;
      inset: auto 14px 126px;
      gap: 4px;
      margin: 0;
      padding: 10px;
      font-size: 0.9em;
    }
    .actions {
      flex-direction: column;
      margin-top: auto;
    }
    .game .foot .hint {
      visibility: visible;
      height: 52px;
      font-size: 1em;
    }
  }
  @container ${wide} {
    .right:has(.kit) {
      position: static;
    }
    .right:has(.kit) #tooltip {
      grid-area: auto;
      inset: auto auto 8px 8px;
      width: calc(var(--left) - 16px);
    }
  }
  @container ${wide} and (max-height: 799px) {
    .right {
      position: static;
    }
    #tooltip {
      grid-area: auto;
      inset: auto auto 8px 8px;
      width: calc(var(--left) - 16px);
    }
  }

  @container ${wide} and ${short} {
    .game {
      --left: clamp(140px, 24cqw, 240px);
    }
    header {
      padding-block: 2px;
    }
    .where h2 {
      font-size: 1.05em;
    }
    .left,
    .right {
      gap: 6px;
      padding: 6px;
    }
    .right {
      width: clamp(140px, 28cqw, 260px);
    }
    .right:not(:has(.shop)) {
      width: 130px;
    }
    .vitals {
      gap: 3px;
    }
    .gauge {
      padding: 1px 6px;
    }
    .waves {
      --icon: 20px;
    }
    .waves li {
      margin-top: 3px;
      padding: 1px 6px;
    }
    .log {
      gap: 1px;
      mask: linear-gradient(#0000, #000 1em);
    }
    .game .foot {
      display: grid;
    }
    .game .foot .hint {
      height: 46px;
      font-size: 11px;
    }
    .game .foot .hint:has(+ .context > :not(.muted)) {
      visibility: hidden;
    }
    .wares {
      grid-template-columns: repeat(auto-fill, minmax(56px, 1fr));
      margin: 0;
    }
    .ware {
      --icon: 22px;
      padding: 2px 0;
      font-size: 10px;
    }
    .actions {
      gap: 4px;
    }
    .right:not(:has(.shop)) .ability kbd {
      display: none;
    }
    #tooltip {
      inset: auto auto 4px 4px;
      width: calc(var(--left) - 8px);
      gap: 2px;
      padding: 6px;
    }
  }
`;
