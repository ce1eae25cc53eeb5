import { css } from 'lit';

/** The hint, the context bar, the shop and the actions, as a phone has them. */
export const hudControlStyles = css`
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
    background: color-mix(in srgb, var(--crystal) 16%, var(--stone-950));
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
    flex-direction: column;
    gap: 4px;
    padding: 2px 10px 6px;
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
  .ware > span {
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
  /* Below the health bars. */
  #tooltip {
    grid-area: waves / 1 / stage / 2;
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
`;
