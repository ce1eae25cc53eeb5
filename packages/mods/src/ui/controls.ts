import { css } from 'lit';

/** Buttons, fields, cards and dialogs, alike on every screen of the player. */
export const controls = css`
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :host {
    color: var(--text);
    font: 15px/1.4 var(--font-body);
    overflow-wrap: anywhere;
    -webkit-tap-highlight-color: transparent;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h1,
  h2,
  h3 {
    font-family: var(--font-display);
    font-weight: 700;
    line-height: 1.15;
  }
  h2 {
    font-size: 1.7em;
    color: var(--gold);
  }
  h3 {
    font-size: 0.95em;
    letter-spacing: 0.06em;
    color: var(--text-muted);
  }
  button,
  select,
  input {
    font: inherit;
    color: inherit;
    accent-color: var(--gold);
  }
  button,
  select,
  input[type='text'] {
    min-height: 38px;
    padding: 6px 14px;
    border: 1px solid var(--stone-600);
    border-radius: var(--radius);
    background: var(--stone-700);
  }
  input[type='text'] {
    background: var(--stone-950);
    min-width: 0;
  }
  input[type='checkbox'] {
    width: 20px;
    height: 20px;
    margin: 0;
    flex: none;
  }
  button {
    cursor: pointer;
    touch-action: manipulation;
    overflow-wrap: normal;
    box-shadow: 0 2px 0 #0006;
  }
  button:hover:enabled:not([aria-disabled='true']) {
    border-color: var(--gold-deep);
    filter: brightness(1.12);
  }
  button:disabled,
  button[aria-disabled='true'] {
    cursor: default;
    opacity: 0.5;
  }
  button[aria-pressed='true'] {
    border-color: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  button.primary {
    border-color: var(--primary, #ffe08a);
    background: var(--primary, linear-gradient(var(--gold), #e5a225));
    color: var(--on-primary, #2b1a02);
    font-weight: 700;
  }
  :focus-visible {
    outline: 2px solid var(--crystal);
    outline-offset: 2px;
  }
  kbd {
    padding: 0 5px;
    border: 1px solid;
    border-radius: 4px;
    font: 600 11px/16px var(--font-body);
    opacity: 0.75;
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .stack.tight {
    gap: 4px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .muted {
    color: var(--text-muted);
    font-size: 0.92em;
  }
  .danger {
    color: var(--danger);
  }
  .gold {
    color: var(--gold);
  }
  .card {
    padding: 14px;
    border: 1px solid var(--stone-600);
    border-radius: var(--radius);
    background: var(--stone-800);
  }
  dialog {
    width: min(560px, 100% - 20px);
    max-width: none;
    max-height: calc(100% - 20px);
    padding: 22px;
    border: 1px solid var(--gold-deep);
    border-radius: 12px;
    background: var(--stone-900);
    color: inherit;
    box-shadow: 0 18px 60px #000;
  }
  dialog::backdrop {
    background: #08060cc0;
  }
`;
