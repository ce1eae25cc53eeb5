import { css } from 'lit';

/** The look of the mod manager. */
export const modsStyles = css`
  dialog:has(.done) {
    width: min(720px, 100% - 20px);
    scroll-padding-bottom: 120px;
  }
  .drop {
    justify-content: center;
    padding: 18px;
    border: 2px dashed var(--stone-500);
    border-radius: var(--radius);
  }
  .mod label {
    flex: 1 1 100px;
    flex-wrap: nowrap;
  }
  .mod button,
  .profiles button {
    min-height: 34px;
    padding: 2px 10px;
  }
  .mod .actions {
    margin-left: auto;
  }
  .mod-first span,
  .mod-last span {
    display: block;
    line-height: 1;
  }
  .mod-first span {
    border-top: 2px solid;
  }
  .mod-last span {
    border-bottom: 2px solid;
  }
  .list-bar input {
    flex: 100 1 240px;
  }
  .list-bar p {
    flex: auto;
  }
  /* The filter stays where it is while its list shrinks. */
  dialog:has(.list-bar) {
    height: calc(100% - 20px);
  }
  .total {
    font-weight: 700;
  }
  .profiles button {
    flex: auto;
    padding-inline: 5px;
    font-size: 0.92em;
  }
  .problems {
    margin: 4px 0 0 16px;
    list-style: disc;
    font-size: 0.92em;
  }
  .done {
    position: sticky;
    bottom: -10px;
    background: var(--stone-900);
    /* Covers the cards that scroll by beneath it. */
    box-shadow: 0 2px 0 12px var(--stone-900);
  }
  .done [role='status'] {
    max-height: 35vh;
    overflow-y: auto;
    font-size: 0.92em;
  }
  /* A long report must hide neither the control in focus nor what the filter finds. */
  dialog:has(.total) {
    scroll-padding-bottom: calc(35vh + 80px);
  }
  dialog:has(.list-bar input:not(:placeholder-shown)) .done [role='status'] {
    max-height: 5em;
  }
  .done p {
    flex-basis: 180px;
  }
  .done [role='status']:has(*) {
    padding-block: 6px;
  }
  summary {
    cursor: pointer;
  }
  select {
    flex: 4 1 200px;
    min-width: 0;
  }
  details input {
    width: 100%;
    margin-top: 4px;
  }
  dialog:has(.tabs) {
    height: calc(100% - 20px);
    max-height: 900px;
  }
  dialog:has(.tabs, .list-bar) > .stack {
    min-height: 100%;
  }
  dialog:has(.tabs, .list-bar) .done {
    margin-top: auto;
  }
  .tabs button {
    flex: 1;
  }
  .tags button {
    min-height: 28px;
    padding: 0 10px;
    border-radius: 14px;
    font-size: 0.88em;
    overflow-wrap: anywhere;
  }
  .listing {
    flex-wrap: nowrap;
    align-items: flex-start;
    gap: 12px;
  }
  .listing .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: clamp(44px, 12vw, 80px);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--stone-950);
    color: var(--text-muted);
    font: 700 1.8em var(--font-display);
    object-fit: cover;
  }
  .listing .grow p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .opened .listing .grow p {
    -webkit-line-clamp: 20;
  }
  .listing .buttons {
    flex: none;
    min-width: 84px;
  }
  .mod select {
    flex: 0 1 auto;
  }
  .mod .version {
    flex: none;
  }
  @media (width < 480px) {
    .listing {
      flex-wrap: wrap;
    }
    .listing .buttons {
      flex: 1 0 100%;
      flex-direction: row-reverse;
      gap: 8px;
    }
  }
  @media (height < 480px) {
    dialog:has(.tabs) {
      padding-block: 10px;
    }
    dialog:has(.tabs) h2 {
      display: none;
    }
  }
  progress {
    flex: 1;
    accent-color: var(--gold);
  }
`;
