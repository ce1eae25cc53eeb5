import { html, type TemplateResult } from 'lit';

/** Outlines on a grid of 16. */
const PATHS = {
  add: 'M8 3v10M3 8h10',
  brush: 'M13.5 2.5 7 9M7 9l-1.5-.3C4 9 3.5 10 3.5 11c0 1-.5 1.7-1.3 2.2 2.5.8 5.6 0 5.2-3z',
  check: 'M3 8.5 6.5 12 13 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  crystal: 'M8 1.5 13 7l-5 7.5L3 7zM3 7h10M8 1.5 6 7l2 7.5L10 7z',
  delete: 'M3 4.5h10M6 4.5v-2h4v2M4.5 4.5l.5 9h6l.5-9M7 7v4M9 7v4',
  down: 'M4 6l4 4 4-4',
  erase: 'M6 13.5 2 9.5l7-7 5 5-6 6zM5 6.5l5 5M8 13.5h6',
  error: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM6 6l4 4M10 6l-4 4',
  export: 'M8 10V2M5 5l3-3 3 3M3 9v4.5h10V9',
  file: 'M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5',
  fill: 'M6 2l6 6-5 5-5-5 4.5-4.5M2 8h10M13.5 10.5c1.5 2 1 3 0 3s-1.5-1 0-3z',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  go: 'M3 8h10M9 4l4 4-4 4',
  grid: 'M2.5 2.5h11v11h-11zM6.2 2.5v11M9.8 2.5v11M2.5 6.2h11M2.5 9.8h11',
  grip: 'M6 4h.01M10 4h.01M6 8h.01M10 8h.01M6 12h.01M10 12h.01',
  help: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM6.2 6.5A1.8 1.8 0 1 1 8 8.3V9M8 11.3h.01',
  history: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3l2 1.5',
  home: 'M2.5 7.5 8 2.5l5.5 5M4 6.5v7h3v-4h2v4h3v-7',
  import: 'M8 2v8M5 7l3 3 3-3M3 9v4.5h10V9',
  language: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM2 8h12M8 2c-3 3-3 9 0 12M8 2c3 3 3 9 0 12',
  left: 'M10 4 6 8l4 4',
  line: 'M3 13 13 3M2 12l2 2M12 2l2 2',
  lock: 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  loop: 'M9 4H5.5a4 4 0 0 0 0 8h5a4 4 0 0 0 2.5-7M7.2 2 9.2 4l-2 2',
  maximize: 'M9.5 2.5h4v4M13.5 2.5 9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4',
  minimize: 'M13.5 6.5h-4v-4M13.5 2.5l-4 4M2.5 9.5h4v4M2.5 13.5l4-4',
  mirrorX: 'M8 2v12M5.5 5v6L2 8zM10.5 5v6L14 8z',
  mirrorY: 'M2 8h12M5 5.5h6L8 2zM5 10.5h6L8 14z',
  more: 'M2.5 5h11M2.5 11h11M6 3.2v3.6M10 9.2v3.6',
  pan: 'M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6 2 8l2 2M12 6l2 2-2 2',
  paste: 'M5.5 3.5h-2v10h9v-10h-2M5.5 2h5v3h-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  pick: 'M8 4.5 11.5 8M9 5.5l2.5-2.7a1.2 1.2 0 0 1 1.7 1.7L10.5 7M9 5.5l-6 6-.5 2 2-.5 6-6',
  place: 'M8 14S3.5 9.5 3.5 6.5a4.5 4.5 0 0 1 9 0C12.5 9.5 8 14 8 14zM8 5.5a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  play: 'M4.5 2.5v11L13 8z',
  rectangle: 'M2.5 3.5h11v9h-11z',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  rename: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3',
  reset: 'M3 3v3.5h3.5M3.2 6.5A5 5 0 1 1 3.5 10.5',
  resize: 'M2.5 7.5h6v6h-6zM9 2.5h4.5V7M13.5 2.5 10 6',
  right: 'M6 4l4 4-4 4',
  route: 'M3 13h6.5a2.5 2.5 0 0 0 0-5h-3a2.5 2.5 0 0 1 0-5H13M11.5 1.5 13 3l-1.5 1.5',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3 14 14',
  select: 'M4 2v10.5l2.8-2.5 1.7 4 1.8-.8-1.7-3.9 3.9-.3z',
  snap: 'M3 2.5V8a5 5 0 0 0 10 0V2.5h-3V8a2 2 0 0 1-4 0V2.5zM3 5h3M10 5h3',
  step: 'M3.5 3v10l7-5zM12.5 3v10',
  undo: 'M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  up: 'M4 10l4-4 4 4',
  warning: 'M8 2.2 14.3 13.3H1.7zM8 6.5v3M8 11.4h.01',
  zoomOut: 'M3 8h10',
};

/** The name of an icon. */
export type Icon = keyof typeof PATHS;

/** An icon, in the color of the text around it. */
export const icon = (name: Icon): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
