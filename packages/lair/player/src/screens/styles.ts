import { css } from 'lit';

/** The title, and the sheets that lie over a run. */
export const screenStyles = css`
  .veil,
  .title {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 10px;
    overflow-y: auto;
  }
  .veil {
    background: #08060cb8;
    animation: appear 0.3s;
  }
  .sheet {
    width: min(560px, 100%);
    margin: auto;
    padding: 22px;
    border: 1px solid var(--gold-deep);
    border-radius: 12px;
    background: var(--stone-900);
    outline: none;
    animation: guard 0.4s;
  }
  .sheet h2,
  .end > :first-child > p {
    text-align: center;
  }
  .end > * > .icon {
    --icon: 84px;
    align-self: center;
  }
  .choice {
    --icon: 52px;
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 10px 14px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .choice kbd:not(.ready) {
    opacity: 0.2;
  }
  .choice b {
    color: var(--gold);
  }
  .choice .foes {
    --icon: 28px;
    flex-wrap: wrap;
  }
  .facts {
    margin: 0;
  }
  .facts div {
    display: flex;
    justify-content: space-between;
    gap: 4px 16px;
    padding: 3px 0;
  }
  .facts dt {
    color: var(--text-muted);
  }
  .facts dd {
    margin: 0;
    font-weight: 600;
    text-align: end;
  }
  .facts.inline {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
  }
  .facts.inline div {
    gap: 4px;
    padding: 0;
  }
  .facts.keys dt {
    flex: none;
  }
  .facts.keys dd {
    font-weight: 400;
  }
  .settings label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 44px;
  }
  .copyable {
    -webkit-user-select: all;
    user-select: all;
  }
  summary {
    cursor: pointer;
    color: var(--text-muted);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 4px 6px;
    text-align: end;
    overflow-wrap: normal;
  }
  th {
    color: var(--text-muted);
    font-weight: 400;
  }
  tr[aria-current='true'] {
    background: var(--stone-700);
    color: var(--gold);
    font-weight: 700;
  }
  .notice {
    position: absolute;
    z-index: 3;
    inset: 8px 8px auto;
    max-width: 620px;
    margin: auto;
    border-color: var(--danger);
  }
  .notice samp {
    white-space: pre-line;
  }

  .title {
    background:
      radial-gradient(60% 38% at 50% 24%, #1d4f6e99, #0000),
      linear-gradient(var(--stone-800), var(--stone-950));
  }
  .title > div {
    width: min(620px, 100%);
    margin: auto;
    padding: 12px 0;
  }
  h1 {
    color: var(--gold);
    font-size: clamp(40px, 12cqw, 84px);
    text-align: center;
    text-shadow:
      0 4px 0 #6b420a,
      0 8px 24px #000;
  }
  .tagline {
    margin-bottom: 8px;
    color: var(--text-muted);
    font-size: 1.1em;
    text-align: center;
  }
  .cast {
    --icon: min(12cqw, 84px);
    display: flex;
    align-items: end;
    justify-content: center;
  }
  .cast .heart {
    --icon: min(21cqw, 150px);
    filter: drop-shadow(0 0 24px #38bdf0);
    animation: float 3s ease-in-out infinite alternate;
  }
  .cast .foe {
    display: flex;
    scale: -1 1;
  }
  .campaign {
    --icon: 60px;
  }
  .campaign .grow,
  .save .grow {
    flex: 99 1 190px;
  }
  .campaign button {
    flex-grow: 1;
  }
  .campaign h2 {
    font-size: 1.4em;
  }
  .save {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--stone-700);
  }
  .menu {
    justify-content: center;
  }
  .menu input {
    width: 10em;
  }

  /* Every campaign is in view on a phone. */
  @container (max-width: 480px) or (max-height: 480px) {
    .title > div {
      gap: 6px;
      padding: 0;
    }
    .title .tagline {
      margin: 0;
      font-size: 0.95em;
    }
    .campaign {
      --icon: 36px;
      padding: 8px;
      font-size: 0.87em;
    }
    .campaign > :first-child .grow {
      flex-basis: 130px;
    }
  }
  @container (max-height: 480px) {
    .cast,
    .tagline {
      display: none;
    }
    h1 {
      font-size: 40px;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  /* A press that was meant for the fight must not choose a reward, or start another run. */
  @keyframes guard {
    from,
    to {
      pointer-events: none;
    }
  }
  @keyframes float {
    to {
      translate: 0 -10px;
    }
  }
  .calm :not(.banner, .sheet, .orders) {
    animation: none !important;
  }
`;
