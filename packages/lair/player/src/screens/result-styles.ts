import { css } from 'lit';
import { short, wide } from '../hud/size-styles.ts';

/** The screens after a room and after a run, and their tally of damage. */
export const resultStyles = css`
  .tally {
    --icon: 22px;
    font-size: 0.92em;
    font-variant-numeric: tabular-nums;
  }
  .tally li {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: 3px;
    padding: 1px 8px 1px 3px;
    border-radius: 4px;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--danger) 30%, var(--stone-900)) calc(var(--share) * 100%),
      var(--stone-800) 0
    );
  }
  .tally .grow {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  @container (not ${wide}) {
    .spoils {
      padding: 14px;
    }
    .spoils,
    .spoils > .stack {
      gap: 8px;
    }
    .spoils .facts,
    .spoils .tally ol {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 12px;
      font-size: 0.92em;
    }
    .spoils .choice {
      --icon: 40px;
      gap: 10px;
      padding: 6px 10px;
    }
  }
  @container ${wide} {
    .spoils {
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 14px 26px;
      width: min(920px, 100%);
    }
    .end:has(.tally) {
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: 26px;
      width: min(920px, 100%);
    }
    .end .menu {
      margin-top: auto;
    }
    .spoils h2 {
      grid-column: 1 / -1;
    }
  }
  @container ${wide} and ${short} {
    .end > * > .icon {
      --icon: 48px;
    }
    .spoils,
    .end {
      gap: 4px 16px;
      padding: 8px 14px;
      font-size: 12px;
    }
    :is(.spoils, .end) > .stack {
      gap: 4px;
    }
    .spoils .facts div {
      padding: 0;
    }
    .spoils .choice {
      --icon: 34px;
      padding: 4px 10px;
    }
    .spoils .choice .stack {
      gap: 0;
    }
    .tally ol {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 6px;
    }
    .tally,
    .spoils .choice .foes {
      --icon: 18px;
    }
  }
`;
