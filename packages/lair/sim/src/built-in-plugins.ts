import { coward } from './behaviors/coward.ts';
import { erratic } from './behaviors/erratic.ts';
import { greedy } from './behaviors/greedy.ts';
import { guard } from './behaviors/guard.ts';
import { healer } from './behaviors/healer.ts';
import { hunter } from './behaviors/hunter.ts';
import { meleeAggressive } from './behaviors/melee-aggressive.ts';
import { ranged } from './behaviors/ranged.ts';
import { simple } from './behaviors/simple.ts';
import { smart } from './behaviors/smart.ts';
import { stationary } from './behaviors/stationary.ts';
import { thief } from './behaviors/thief.ts';
import { march } from './behaviors/march.ts';
import { patrol } from './behaviors/patrol.ts';
import { seekCrystal } from './behaviors/seek-crystal.ts';
import { convert, give, gold, remove, setTile, spawn, take, transform } from './effects/creation.ts';
import { lose, set, signal, win } from './effects/logic.ts';
import { cure, status } from './effects/statuses.ts';
import { dialog, play, say, show } from './effects/telling.ts';
import { damage, heal, mendCrystal } from './effects/health.ts';
import { knockback, shoot, teleport } from './effects/motion.ts';
import { boost, haste, slow, stat, weaken } from './effects/numbers.ts';
import { chambers } from './generators/chambers.ts';
import type { Plugin } from './plugins/families.ts';

/** Those that came after the first release. A pack may have plugins of these names, which stay its own. */
const later = [
  march,
  seekCrystal,
  patrol,
  set,
  status,
  cure,
  transform,
  convert,
  remove,
  shoot,
  setTile,
  give,
  take,
  signal,
  win,
  lose,
  dialog,
  show,
  play,
];

/** The plugins that every game has. */
export const builtInPlugins: Plugin[] = [
  simple,
  smart,
  stationary,
  meleeAggressive,
  hunter,
  guard,
  greedy,
  thief,
  erratic,
  coward,
  ranged,
  healer,
  damage,
  heal,
  mendCrystal,
  slow,
  weaken,
  haste,
  stat,
  boost,
  knockback,
  teleport,
  spawn,
  gold,
  say,
  chambers,
  ...later.map((plugin) => ({ ...plugin, yieldsToPacks: true })),
];
