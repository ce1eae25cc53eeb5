import { css } from 'lit';
import { short, wide } from './size-styles.ts';

/** Variables, objectives, statuses, prices, spells, the inventory and upgrades, at each size of screen. */
export const ruleStyles = css`
  .goals {
    --icon: 18px;
    grid-area: goals;
    display: flex;
    flex-wrap: wrap;
    gap: 1px 14px;
    max-height: 18cqh;
    padding: 0 10px 2px;
    overflow-y: auto;
    font-size: 0.88em;
    font-variant-numeric: tabular-nums;
  }
  .counters,
  .objectives,
  .statuses {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 14px;
  }
  .goals li,
  .statuses li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .goals b {
    color: var(--gold);
    white-space: nowrap;
  }
  .objectives li {
    align-items: baseline;
  }
  .objectives li::before {
    content: '◇';
    flex: none;
    width: 1em;
    color: var(--gold);
    font-weight: 700;
    text-align: center;
  }
  .objectives .loses::before {
    content: '!';
    color: var(--danger);
  }
  .objectives .won::before {
    content: '✓';
    color: var(--good);
  }
  .objectives .lost::before {
    content: '×';
    color: var(--danger);
  }
  .statuses {
    --icon: 18px;
  }
  .over .statuses {
    position: absolute;
    top: 4px;
    left: 6px;
    flex-direction: column;
    padding: 2px 8px 2px 4px;
    border-radius: var(--radius);
    background: var(--stone-900);
    font-size: 0.82em;
    opacity: 0.92;
  }

  .price {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 4px;
  }
  .price small {
    --icon: 14px;
    display: flex;
    align-items: center;
    gap: 1px;
    font-size: 1em;
  }
  .price .token {
    border-width: 1px;
    font-size: 10px;
    line-height: 12px;
  }
  .wait {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    background: conic-gradient(#0003 calc((1 - var(--left)) * 1turn), #000b 0);
    color: #fff;
    font: 700 17px var(--font-body);
    text-shadow: 0 0 4px #000;
  }

  .kit {
    grid-area: kit;
    display: flex;
    gap: 12px;
    padding: 2px 10px 6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .kit section,
  .kit .wares,
  .items {
    display: flex;
    flex: none;
    gap: 6px;
  }
  .kit .ware,
  .orders .ware {
    --icon: 28px;
    flex: none;
    grid-template: 'icon name' auto 'icon price' auto 'icon about' auto / auto minmax(0, 1fr);
    place-content: center start;
    place-items: center start;
    column-gap: 5px;
    width: auto;
    max-width: 170px;
    min-height: 42px;
    padding: 2px 8px 2px 5px;
    text-align: start;
  }
  :is(.kit, .orders) .ware > .icon {
    grid-area: icon;
  }
  :is(.kit, .orders) .ware kbd {
    inset: 1px 0 auto auto;
  }
  :is(.kit, .orders) .ware > span:not(.icon) {
    grid-area: name;
  }
  :is(.kit, .orders) .ware:not(:has(.about)):has(.price[hidden]) > span:not(.icon) {
    grid-row: 1 / -1;
  }
  :is(.kit, .orders) .wait {
    right: auto;
    width: calc(var(--icon) + 8px);
    font-size: 14px;
  }
  .figures {
    color: var(--text);
  }
  .about {
    grid-area: about;
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    color: var(--text-muted);
    font-size: 1em;
  }
  .item {
    --icon: 28px;
    position: relative;
    flex: none;
    width: 42px;
    min-height: 42px;
    padding: 0;
  }
  .item b,
  .item.worn::after {
    position: absolute;
    right: 2px;
    font-size: 11px;
    line-height: 1.2;
  }
  .item b {
    bottom: 0;
  }
  .item.worn::after {
    content: '✓';
    top: 0;
    color: var(--good);
    font-weight: 700;
  }
  .item:has(small) {
    --icon: 18px;
    display: grid;
    place-content: center;
    justify-items: center;
    width: auto;
    min-width: 42px;
    padding-inline: 4px;
  }
  .item small {
    max-width: 70px;
    overflow: hidden;
    font-size: 10px;
    line-height: 1.1;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .context .about {
    -webkit-line-clamp: 1;
    font-size: 0.9em;
  }

  @container ${short} {
    .goals {
      --icon: 16px;
      font-size: 1em;
    }
    .kit {
      padding-block: 0 4px;
    }
    .kit .ware,
    .orders .ware,
    .item {
      --icon: 22px;
      min-height: 34px;
    }
    .item {
      width: 34px;
    }
    .items {
      gap: 3px;
    }
  }

  @container ${wide} {
    .goals,
    .kit,
    .kit section {
      display: flex;
      flex-direction: column;
    }
    .goals {
      --icon: 22px;
      flex: none;
      flex-wrap: nowrap;
      gap: 10px;
      max-height: 38cqh;
      padding: 0;
      font-size: 0.95em;
    }
    .goals ul {
      flex-flow: column;
      gap: 3px;
    }
    .goals b {
      margin-left: auto;
    }
    .kit {
      flex: 0 1 auto;
      gap: 8px;
      margin: auto -4px -4px;
      padding: 4px;
      overflow: hidden auto;
    }
    .shop ~ .kit {
      flex: none;
      max-height: 36cqh;
    }
    .kit ~ .actions {
      margin-top: 0;
    }
    .kit .wares {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
      margin: 0;
    }
    .kit .ware {
      max-width: none;
    }
    .items {
      flex-wrap: wrap;
    }
  }
  @container ${wide} and ${short} {
    .goals,
    .kit {
      gap: 3px;
    }
    .goals {
      --icon: 16px;
    }
    .goals ul {
      gap: 0;
    }
    .kit .wares {
      grid-template-columns: repeat(auto-fit, minmax(84px, 1fr));
    }
    .kit h3,
    .goals h3 {
      display: none;
    }
  }
`;
