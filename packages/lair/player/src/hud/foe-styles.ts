import { css } from 'lit';
import { pane, short, wide } from './size-styles.ts';

/** The creatures of the coming waves, their traits, and the bars of bosses. */
export const foeStyles = css`
  .foes button {
    min-height: 0;
    padding: 1px 3px;
    border-color: #0000;
    background: none;
    box-shadow: none;
    font-weight: inherit;
  }
  .foes [aria-pressed='true'] {
    border-color: var(--gold);
  }
  .badge {
    --icon: 16px;
    display: inline-flex;
    margin: 0 1px 0 -4px;
    padding: 1px;
    border-radius: 50%;
    background: var(--stone-700);
    font-style: normal;
    vertical-align: bottom;
  }
  .waves .traits {
    display: none;
  }
  .waves .foes {
    column-gap: 2px;
  }
  #tooltip .statuses li,
  .waves .traits li {
    align-items: start;
  }

  .boss {
    width: min(420px, 72%);
    margin-top: 4px;
    font-size: 0.88em;
    font-variant-numeric: tabular-nums;
  }
  .boss .gauge {
    padding-block: 1px;
    border-color: var(--gold-deep);
    font-weight: 700;
  }
  .boss ul {
    --icon: 16px;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin-top: 2px;
  }
  .boss li {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 0 6px;
    border-radius: 4px;
    background: #0f0c16d0;
    color: #f1ebdd;
    font-size: 0.9em;
  }
  .boss .own {
    --icon: 22px;
    order: -1;
    width: 100%;
    padding-block: 2px;
    border: 1px solid #ffb03d;
    background: linear-gradient(90deg, #7a4608e8 calc(var(--left) * 100%), #0f0c16e8 0);
    font-size: 1em;
    line-height: 1.2;
  }

  /* Only a large stage has room at its top beside the minimap, and no tooltip there. */
  @container (max-width: 1359px) or (not ${wide}) {
    .game .over:has(.boss) {
      align-content: end;
      padding-bottom: 4px;
    }
  }
  @container ${pane} {
    .game .over:has(.boss) {
      padding-bottom: 20px;
    }
  }
  @container (not ${wide}) {
    /* It leaves the row of waves in sight, so that the next can be pressed. */
    .game:has(.foes [aria-pressed='true']) #tooltip {
      grid-row-start: stage;
    }
  }
  @container ${wide} and (not ${short}) {
    .waves .traits {
      --icon: 20px;
      display: grid;
      gap: 4px;
      margin: 6px 0 8px;
    }
    .waves .roster {
      display: none;
    }
    .waves ol li {
      padding: 2px 6px;
    }
    .waves .traits li {
      flex-direction: row;
      margin: 0;
      padding: 0;
      border: 0;
      background: none;
      color: var(--text-muted);
      line-height: 1.25;
    }
    .traits b {
      color: var(--text);
    }
  }
`;
