import { css, unsafeCSS } from 'lit';
import { pane, short, wide } from './size-styles.ts';

/** A right column with more in it than the two shelves of monsters and traps. */
const crowded = unsafeCSS('.right:has(.kit, .shelf ~ .shelf ~ .shelf)');

/** A game with a shop, one spell and nothing carried. */
const oneSpell = unsafeCSS('.game:has(.shop):has(.kit):not(:has(.item, .kit .ware ~ .ware))');

/** The shop's shelves and their tabs, and the orders and tooltips that share a small screen with them. */
export const shopStyles = css`
  .shelf-tabs {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px;
  }
  .shelf-tabs button {
    flex: auto;
    min-height: 28px;
    padding: 0 4px;
    border-width: 0 0 2px;
    border-radius: 0;
    background: none;
    box-shadow: none;
    color: var(--text-muted);
    font-size: 0.88em;
    white-space: nowrap;
  }
  .shelf-tabs [aria-pressed='true'] {
    background: none;
    box-shadow: none;
    color: var(--gold);
  }
  .shelf {
    flex: none;
  }
  .shelf:not(.open),
  .shelf-tabs ~ .shelf h3 {
    display: none;
  }

  /* They lie over the shop, or with none over the last row, and add nothing to its size. */
  .orders {
    z-index: 1;
    grid-area: actions;
    contain: size;
    display: flex;
    gap: 6px;
    padding: 2px 10px 6px;
    overflow: auto hidden;
    scrollbar-width: thin;
    background: var(--stone-950);
    animation: guard 0.3s;
  }
  .shop ~ .orders {
    grid-area: shop;
  }
  .orders .ware {
    flex: 1 0 auto;
    min-width: 96px;
    max-width: 220px;
    padding-right: 18px;
    overflow: hidden;
    border-color: var(--gold-deep);
  }
  .shop ~ .orders .ware {
    grid-template: 'icon name price' auto 'about about about' auto / auto minmax(0, 1fr) auto;
  }
  .shop ~ .orders .ware > span:not(.icon) {
    font-weight: 700;
  }
  .orders .close {
    flex: none;
    min-width: 36px;
    min-height: 28px;
    margin-left: auto;
    padding: 0;
  }

  @container (not ${wide}) {
    .shop:has(~ .orders) {
      visibility: hidden;
    }
    .shelf {
      margin-inline: -10px;
      padding-inline: 10px;
      overflow-x: auto;
      scrollbar-width: thin;
    }
    .shelf .ware {
      flex: none;
      grid-template: 'icon cost' 'name name' / auto auto;
      place-content: center;
      align-items: center;
    }
    .shelf .ware > span:not(.icon) {
      grid-area: name;
    }
    .orders .about {
      -webkit-line-clamp: 1;
    }
    #tooltip.told {
      display: none;
    }
    #tooltip.fleeting {
      animation: give-way 0.3s 3s forwards;
    }
  }
  @container (not ${wide}) and (not ${short}) {
    .shelf .ware {
      --icon: 26px;
    }
    .shelf .ware kbd {
      display: none;
    }
    .shop ~ .orders .about {
      -webkit-line-clamp: 4;
    }
    /* Two branches stand side by side. */
    .shop ~ .orders .ware {
      --icon: 20px;
      flex: 1 0 150px;
      align-content: start;
      padding-inline: 4px;
      font-size: 11px;
      line-height: 1.12;
    }
    .shop ~ .orders {
      gap: 4px;
      padding: 0 6px 4px;
    }
    .orders kbd {
      display: none;
    }
  }
  /* Upright, a row of its own would be taken from the room. */
  @container (not ${wide}) and (not ${pane}) {
    ${oneSpell} .kit {
      grid-area: actions;
      justify-self: start;
      padding-right: 0;
    }
    ${oneSpell} .kit .ware {
      padding: 0 3px 0 8px;
    }
    ${oneSpell} .kit .ware > :is(span:not(.icon), .price) {
      display: none;
    }
    ${oneSpell} .actions {
      margin-left: 48px;
    }
  }
  @container ${short} {
    .shelf-tabs button {
      min-height: 24px;
    }
  }
  @container ${pane} {
    .shelf-tabs button {
      padding: 0;
    }
    .shelf {
      margin: 0;
      padding: 0;
    }
    .shop ~ .orders {
      flex-direction: column;
      padding: 0 4px;
      overflow: hidden auto;
    }
    .shop ~ .orders > * {
      flex: none;
      margin: 0;
    }
  }

  @container ${wide} {
    .right > .orders {
      contain: none;
      flex: 0 1 auto;
      flex-direction: column;
      overflow: hidden auto;
      background: none;
    }
    .right > .shop ~ .orders {
      flex-shrink: 0.1;
    }
    .right > .orders > * {
      flex: none;
      max-width: none;
      margin: 0;
    }
    .orders .about {
      -webkit-line-clamp: 5;
    }
    .context .about {
      display: none;
    }
    .shelf h3 {
      margin-bottom: 6px;
    }
    ${crowded} .shop .ware {
      --icon: 30px;
      padding-block: 2px;
    }
    ${crowded} .ware > span {
      white-space: nowrap;
    }
  }
  /* With room for all shelves, there are no tabs. */
  @container ${wide} and (not ${short}) {
    .right:not(${crowded}) .shelf-tabs {
      display: none;
    }
    .right:not(${crowded}) :is(.shelf, .shelf h3) {
      display: block;
    }
  }
  @container ${wide} and (min-width: 1260px) and (min-height: 700px) {
    .right > .modest .shelf-tabs {
      display: none;
    }
    .right > .modest :is(.shelf, .shelf h3) {
      display: block;
    }
    ${crowded} > .modest .shelf h3 {
      margin-bottom: 2px;
    }
    ${crowded} > .modest .wares {
      gap: 4px;
      margin-bottom: 0;
    }
    ${crowded} > .shop.modest .ware {
      --icon: 28px;
      grid-template: 'key icon' 0 'cost icon' auto 'name name' auto / minmax(0, 1fr) auto;
      padding-inline: 2px;
      font-size: 11px;
    }
    ${crowded} > .modest .ware > .icon {
      grid-area: icon;
    }
    ${crowded} > .modest .ware > span:not(.icon) {
      grid-area: name;
    }
    ${crowded} > .modest .price {
      grid-area: cost;
      align-self: end;
    }
  }
  @container ${wide} and ${short} {
    .right > .shop:has(~ .orders) {
      display: none;
    }
    ${crowded} .shop .ware {
      --icon: 22px;
    }
  }

  @keyframes give-way {
    to {
      visibility: hidden;
      opacity: 0;
    }
  }
`;
