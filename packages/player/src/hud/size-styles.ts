import { css } from 'lit';

/** How the HUD is rearranged for a small pane, a desktop and a short window. */
export const sizeStyles = css`
  /* In a fight, the Keeper's health matters more than the top row of tiles. */
  @container (max-width: 759px) and (min-height: 601px) {
    .game:has(.phase:not(.day)) #tooltip {
      grid-row-start: 3;
    }
  }

  @container (max-width: 759px) and (max-height: 600px) {
    header,
    .vitals,
    .context {
      font-size: 12px;
    }
    header {
      padding-block: 2px;
    }
    .waves,
    .log,
    .ware span,
    .ware kbd {
      display: none;
    }
    .game .pace button,
    .game .actions button,
    .game .context button {
      min-height: 28px;
      padding-block: 0;
      font-size: 12px;
    }
    .context {
      height: 30px;
    }
    .actions {
      --icon: 18px;
      padding-bottom: 4px;
    }
    .ware {
      --icon: 22px;
      width: 34px;
      font-size: 10px;
    }
    .game {
      grid-template:
        'top top' auto 'vitals vitals' auto 'stage shop' minmax(0, 1fr)
        'foot foot' auto 'actions actions' auto / minmax(0, 1fr) auto;
    }
    .shop {
      flex-direction: column;
      gap: 3px;
      padding: 0 4px;
      overflow: hidden auto;
    }
    .wares {
      display: grid;
      grid-template-columns: auto auto;
      gap: 3px;
    }
    .foot {
      margin: 0;
    }
    .game .hint {
      height: 40px;
      margin-block: 2px;
      font-size: 11px;
    }
    #tooltip {
      grid-area: 2 / 1 / 4 / 3;
      margin-right: 80px;
    }
  }

  @container (min-width: 760px) and (min-aspect-ratio: 1) {
    .game {
      grid-template:
        'top top top' auto 'left stage right' minmax(0, 1fr) 'left foot right' auto / clamp(190px, 21%, 320px)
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
    .ware span {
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
  @container (min-width: 760px) and (max-height: 600px) {
    .game {
      font-size: 13px;
    }
    header {
      padding-block: 2px;
    }
    .game .foot .hint {
      height: 42px;
      font-size: 0.9em;
    }
    .context {
      height: 34px;
    }
    .actions button {
      min-height: 36px;
    }
    .left,
    .right {
      gap: 6px;
      padding: 8px;
    }
    .wares {
      grid-template-columns: repeat(auto-fill, minmax(36px, 1fr));
      gap: 4px;
      margin: 0;
    }
    .ware {
      --icon: 26px;
      padding-block: 2px;
    }
    .ware span,
    .ware kbd {
      display: none;
    }
  }

  @container (min-width: 760px) and (min-aspect-ratio: 1) and (max-height: 799px) {
    .right {
      position: static;
    }
    #tooltip {
      grid-area: auto;
      inset: auto auto 8px 8px;
      width: calc(clamp(190px, 21%, 320px) - 16px);
    }
  }
`;
