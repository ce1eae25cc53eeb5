import { css } from 'lit';
import { short, wide } from '../hud/size-styles.ts';

/** The New run screen, and the World's dialogs. */
export const choiceStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  dialog:has(.starting) {
    width: min(1080px, 100% - 20px);
    font-size: 14px;
  }
  .terms {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 18px;
  }
  .terms fieldset {
    flex: var(--count) 1 calc(var(--count) * 170px);
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 140px), 1fr));
    gap: 6px;
    margin-top: 6px;
  }
  .options:has(.icon) {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
  }
  .option {
    --icon: 40px;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    padding: 6px 10px;
    border: 1px solid var(--stone-600);
    border-radius: var(--radius);
    background: var(--stone-800);
    line-height: 1.25;
    cursor: pointer;
  }
  .option:has(:checked) {
    border-color: var(--gold);
    background: var(--stone-700);
  }
  .option input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
  }
  .option .muted {
    display: block;
    font-size: 0.92em;
  }
  .range input {
    min-height: 32px;
  }
  .range output {
    min-width: 2.5em;
    color: var(--gold);
    font-weight: 700;
    text-align: end;
  }
  /* It stays in reach however long the list is. 22px is the dialog's padding. */
  .starting {
    position: sticky;
    bottom: -22px;
    margin: 0 -22px -22px;
    padding: 10px 22px 14px;
    border-top: 1px solid var(--stone-700);
    background: var(--stone-900);
  }
  @container (not ${wide}) or ${short} {
    dialog:has(.starting) {
      font-size: 13px;
    }
    dialog:has(.starting) > .stack {
      gap: 8px;
    }
    .options {
      gap: 4px;
      margin-top: 2px;
    }
    .options:has(.icon) {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 210px), 1fr));
    }
    .option {
      --icon: 30px;
      gap: 6px;
      padding: 3px 6px;
      line-height: 1.15;
    }
    .starting {
      padding-block: 6px;
    }
  }
  @container ${short} {
    dialog:has(.starting) {
      padding-top: 8px;
    }
    dialog:has(.starting) h2 {
      font-size: 1.3em;
    }
  }

  .veil.talk {
    background: linear-gradient(#08060c30, #08060cb8);
  }
  .talk .sheet {
    width: min(680px, 100%);
    margin-bottom: 4cqh;
    padding: 16px;
  }
  .speech {
    --icon: clamp(56px, 14cqmin, 96px);
    display: flex;
    gap: 14px;
  }
  .speech > .icon {
    border: 1px solid var(--stone-600);
    border-radius: var(--radius);
    background: var(--stone-800);
  }
  .speech h3 {
    font-size: 1.15em;
  }
  #said {
    white-space: pre-line;
  }
  .answers {
    display: grid;
    gap: 6px;
  }
  .answers .primary {
    justify-self: end;
    min-height: 44px;
  }
  .choice[aria-current='true'] {
    outline: 2px solid var(--crystal);
  }
`;
