import { css } from 'lit';

/** The frame round the canvas and what it reports, as a phone has them. */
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
    background: var(--stone-950);
    color: var(--text);
  }
  .game {
    display: grid;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
    grid-template:
      'top' auto 'vitals' auto 'goals' auto 'waves' auto 'stage' minmax(0, 1fr)
      'log' auto 'foot' auto 'shop' auto 'kit' auto 'actions' auto / minmax(0, 1fr);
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
    /* The middle is where a camera that follows keeps the Keeper. */
    place-items: start center;
    align-content: start;
    grid-template-columns: 100%;
    pointer-events: none;
  }
  .peril {
    border: 3px solid var(--danger);
    box-shadow: inset 0 0 36px #ff2a2a90;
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
  .icon.spark {
    clip-path: polygon(50% 4%, 61% 39%, 96% 50%, 61% 61%, 50% 96%, 39% 61%, 4% 50%, 39% 39%);
  }
  .icon.gem {
    clip-path: polygon(30% 18%, 70% 18%, 90% 42%, 50% 90%, 10% 42%);
  }
  .icon.dot {
    clip-path: circle(30%);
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
  .kit h3,
  .goals h3,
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
    /* Its fill is dark under any campaign's colors. */
    background: #0f0c16;
    color: #f1ebdd;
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
    margin-left: 2px;
    color: var(--danger);
    font-size: 1.15em;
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
  .banner {
    margin-top: 6px;
    padding: 0.3em 2.6em;
    white-space: nowrap;
    background: linear-gradient(90deg, #0000, color-mix(in srgb, var(--stone-950) 85%, #0000) 25% 75%, #0000);
    opacity: 0;
    animation: banner 1.8s;
  }

  @keyframes rise {
    from {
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
