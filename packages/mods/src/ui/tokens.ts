import { css } from 'lit';

/** The design tokens of the player and the editor: dark stone, warm gold, a cold crystal. */
export const tokens = css`
  :host,
  :root {
    --stone-950: #0f0c16;
    --stone-900: #17121f;
    --stone-800: #211b2d;
    --stone-700: #2d263c;
    --stone-600: #443b58;
    --stone-500: #6b6381;
    --text: #f1ebdd;
    --text-muted: #b4abc6;
    --gold: #ffc83d;
    --gold-deep: #c98a1b;
    --crystal: #7ff0ff;
    --danger: #ff7a70;
    --good: #7fe0a0;
    --radius: 8px;
    --font-body: system-ui, 'Noto Sans', 'Noto Sans TC', sans-serif;
    --font-display: Cinzel, 'Noto Serif TC', Georgia, serif;
    color-scheme: dark;
  }
`;
