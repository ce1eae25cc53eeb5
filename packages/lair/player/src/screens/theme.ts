import type { Definition } from '@lair/sim';
import type { Shell } from '../shell.ts';

type Colors = Definition<'campaigns'>['looks']['colors'];

const DARK_INK = '#1c1408';
const LIGHT_INK = '#f8f4ea';

/** Whether dark words read better on a `#rrggbb` color than light ones. */
function isLight(color: string): boolean {
  const channel = (at: number) => Number.parseInt(color.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > 135;
}

const mix = (color: string, percent: number, rest: string) =>
  `color-mix(in srgb, ${color} ${percent}%, ${rest})`;

/** What is not given must still be readable on a light panel. */
const ON_LIGHT: Colors = { text: DARK_INK, accent: '#7d4e00', highlight: '#075c78', danger: '#b3261e' };

/** The colors of the campaign that is played or set up. A game of one campaign wears them on its title too. */
export function colorsOf({ game, play, dialog }: Shell): Colors | undefined {
  const { campaigns } = game.content;
  const all = Object.values(campaigns);
  if (play) return play.run.stage.campaign.looks.colors;
  if (dialog?.is === 'new-run') return campaigns[dialog.run.campaign]?.looks.colors;
  return all.length === 1 ? all[0]?.looks.colors : undefined;
}

/** A campaign's colors as the CSS that sets the design tokens. It is empty if it has none. */
export function themeOf(colors: Colors = {}): string {
  const isPale = colors.panel !== undefined && isLight(colors.panel);
  const { accent, panel, text, background, highlight, danger } = { ...(isPale && ON_LIGHT), ...colors };
  const shade = (percent: number) => panel && mix('var(--text)', percent, panel);
  return Object.entries({
    'color-scheme': isPale && 'light',
    '--text': text,
    '--text-muted': (text ?? panel) && mix('var(--text)', 72, 'var(--stone-900)'),
    '--stone-950': background ?? (panel && mix('#000', isPale ? 10 : 35, panel)),
    '--stone-900': panel,
    '--stone-800': shade(5),
    '--stone-700': shade(11),
    '--stone-600': shade(22),
    '--stone-500': shade(40),
    '--gold': accent,
    '--gold-deep': accent && mix(accent, 75, 'var(--stone-900)'),
    '--primary': accent,
    '--on-primary': accent && (isLight(accent) ? DARK_INK : LIGHT_INK),
    '--crystal': highlight,
    '--danger': danger,
    '--good': isPale && '#1b6b39',
  })
    .flatMap(([token, value]) => (value ? `${token}: ${value}` : []))
    .join('; ');
}
