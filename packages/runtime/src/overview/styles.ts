/** The looks of an overview. It lies over a game's canvas, so its colors are its own. */
export const OVERVIEW_STYLES = `
  :host { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  .corner { position: absolute; top: 6px; right: 6px; display: grid; gap: 4px; justify-items: end; }
  canvas {
    border-radius: 3px; background: #0f0c16; box-shadow: 0 0 0 1px #9890ad; opacity: 0.92;
    cursor: move; pointer-events: auto; touch-action: none;
  }
  .buttons { display: grid; gap: 3px; }
  button {
    box-sizing: border-box; width: 28px; height: 28px; padding: 0; border: 1px solid #9890ad; border-radius: 6px;
    background: #17121fe6; color: #f1ebdd; font: 700 15px/1 system-ui, sans-serif;
    cursor: pointer; pointer-events: auto; touch-action: manipulation;
  }
  button:focus-visible { outline: 2px solid #7ff0ff; }
  button:disabled { opacity: 0.45; cursor: default; }
  svg { width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; vertical-align: middle; }
  .pointer {
    position: absolute; top: -14px; left: -14px; border: 2px solid; border-radius: 50%;
    background: #17121f var(--picture) center / 20px no-repeat;
  }
  .pointer::before { content: attr(data-glyph); }
  .pointer[data-count]::after {
    content: attr(data-count); position: absolute; right: -6px; bottom: -6px; padding: 1px 3px;
    border-radius: 6px; background: #17121f; color: #f1ebdd; font-size: 10px;
  }
  .pointer > i {
    position: absolute; inset: -10px; background: currentColor; rotate: var(--angle);
    clip-path: polygon(100% 50%, 81% 34%, 81% 66%);
  }
`;
