import { css } from 'lit';

/** The frame round the canvas: one column on a phone, three on a desktop. */
export const hudStyles = css`
  :host {
    display: block;
    position: relative;
    height: 100%;
    min-height: 280px;
    container-type: size;
    overflow: hidden;
    background: var(--stone-950);
    outline: none;
  }
  .all {
    height: 100%;
  }
  .game {
    display: grid;
    height: 100%;
    user-select: none;
    grid-template:
      'top' auto 'vitals' auto 'waves' auto 'stage' minmax(0, 1fr)
      'log' auto 'foot' auto 'shop' auto 'actions' auto / minmax(0, 1fr);
  }
  .left,
  .right {
    display: contents;
  }
  .stage,
  .over {
    grid-area: stage;
    position: relative;
    min-width: 0;
    overflow: hidden;
  }
  canvas {
    position: absolute;
    inset: 0;
    touch-action: none;
  }
  .over {
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .icon {
    display: inline-block;
    flex: none;
    width: var(--icon, 26px);
    height: var(--icon, 26px);
    object-fit: contain;
    vertical-align: middle;
  }
  .token {
    border: 2px solid var(--stone-500);
    border-radius: 50%;
    font: 700 calc(var(--icon, 26px) * 0.5) / calc(var(--icon, 26px) - 4px) monospace;
    text-align: center;
  }

  header {
    grid-area: top;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 10px;
    border-bottom: 1px solid var(--stone-700);
    background: var(--stone-900);
  }
  .where > * {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .where h2 {
    font-size: 1.05em;
    color: var(--text);
  }
  .phase {
    color: var(--gold);
  }
  .phase.night {
    color: var(--crystal);
  }
  .purse {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--gold);
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .gain {
    position: absolute;
    left: calc(100% + 6px);
    font-size: 0.7em;
    font-weight: 700;
    animation: rise 0.2s;
  }
  .pace {
    justify-content: end;
    flex-wrap: nowrap;
  }
  .pace button {
    width: 42px;
    padding: 0;
  }
  .pause::before {
    content: '';
    display: block;
    width: 4px;
    height: 14px;
    margin: auto;
    border-inline: 4px solid;
  }

  .vitals {
    grid-area: vitals;
    display: flex;
    gap: 6px;
    padding: 6px 10px;
    font-size: 0.8em;
  }
  .vitals .gauge {
    flex: 1;
  }
  .vitals .experience {
    flex: 0.55;
  }
  .experience b,
  .taken,
  .shop h3,
  .waves h3 {
    display: none;
  }
  .gauge {
    position: relative;
    isolation: isolate;
    display: flex;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
    padding: 3px 8px;
    overflow: hidden;
    border: 1px solid var(--stone-600);
    border-radius: 6px;
    background: var(--stone-950);
    white-space: nowrap;
  }
  .gauge span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .gauge i {
    position: absolute;
    z-index: -1;
    inset: 0 auto 0 0;
    background: linear-gradient(#b23444, #86222f);
  }
  .gauge.crystal i {
    background: linear-gradient(#16709a, #11507a);
  }
  .gauge.experience i {
    background: linear-gradient(#6d47bd, #4c3088);
  }

  .waves {
    grid-area: waves;
    height: 32px;
    padding: 0 10px;
    overflow: auto hidden;
    scrollbar-width: none;
    font-size: 0.88em;
  }
  .waves ol {
    display: flex;
    gap: 20px;
  }
  .waves li {
    display: flex;
    align-items: center;
    gap: 2px 10px;
    white-space: nowrap;
  }
  .foes {
    display: flex;
    gap: 2px 10px;
    white-space: nowrap;
  }
  .foes small {
    color: var(--text-muted);
  }
  .log {
    grid-area: log;
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: 1.5em;
    padding: 0 10px;
    overflow: hidden;
    font-size: 0.88em;
    color: var(--text-muted);
  }
  .log p:last-child {
    color: var(--text);
  }
  .foot {
    grid-area: foot;
    display: grid;
    align-items: center;
    margin-bottom: 4px;
  }
  .context {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    height: 42px;
    padding: 0 10px;
    overflow: hidden;
    font-size: 0.92em;
    line-height: 1.2;
    text-align: center;
  }
  .context button,
  .hint button {
    flex: none;
    min-height: 32px;
    padding: 2px 10px;
  }
  .hint {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 60px;
    margin: 4px 10px 0;
    padding: 0 10px;
    overflow: hidden;
    border: 1px solid var(--crystal);
    border-radius: var(--radius);
    background: #12303f;
    font-size: 0.88em;
    line-height: 1.25;
  }
  /* A phone has one place for both: the hint gives way while the context bar has something to say. */
  .foot > * {
    grid-area: 1 / 1;
  }
  .hint:has(+ .context > :not(.muted)) {
    visibility: hidden;
  }
  .hint + .context:has(> .muted) {
    visibility: hidden;
  }
  .hint b {
    color: var(--crystal);
  }

  .shop {
    grid-area: shop;
    display: flex;
    gap: 6px;
    padding: 2px 10px 6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .wares {
    display: flex;
    gap: 6px;
  }
  .ware {
    --icon: 34px;
    position: relative;
    display: grid;
    justify-items: center;
    align-content: start;
    width: 62px;
    padding: 3px 1px;
    font-size: 11.5px;
    line-height: 1.2;
  }
  .ware span {
    max-width: 100%;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .ware b {
    color: var(--gold);
    font-size: 1.15em;
  }
  .ware kbd {
    position: absolute;
    top: 2px;
    left: 0;
    border: 0;
  }
  .ware.dear {
    border-style: dashed;
    background: none;
    color: var(--text-muted);
  }
  .ware.dear .icon {
    filter: grayscale(0.8);
    opacity: 0.6;
  }
  .ware.dear b {
    color: var(--text-muted);
  }
  #tooltip {
    grid-area: 2 / 1 / 5 / 2;
    align-self: start;
    z-index: 1;
    margin: 0 6px;
    padding: 5px 10px;
    gap: 0;
    font-size: 0.82em;
    line-height: 1.3;
    pointer-events: none;
  }
  .actions {
    grid-area: actions;
    display: flex;
    gap: 8px;
    padding: 2px 10px 10px;
  }
  .actions button {
    flex: 1;
    min-height: 44px;
    padding-inline: 6px;
    white-space: nowrap;
  }
  .banner {
    padding: 10px 70px;
    background: linear-gradient(90deg, #0000, #0f0c16d8 25% 75%, #0000);
    opacity: 0;
    animation: banner 1.8s;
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
      grid-template-columns: repeat(auto-fill, minmax(66px, 1fr));
      margin-bottom: 8px;
    }
    .ware {
      --icon: 44px;
      width: auto;
      padding-block: 5px;
      font-size: 12px;
    }
    #tooltip {
      align-self: stretch;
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
    .ware {
      --icon: 26px;
    }
    #tooltip {
      position: absolute;
      top: 50px;
      left: 4px;
      width: 200px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
  @keyframes banner {
    12%,
    75% {
      opacity: 1;
    }
  }
`;
