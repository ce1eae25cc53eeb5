import { refreshGround } from '../sim.ts';
import type { System } from '../system.ts';

/** Damage to tiles is kept by their index, so it goes when the layout's width changes. */
export const ground: System = {
  reload(sim, before) {
    const { room } = sim.world;
    if (sim.terrain.width === before.terrain.width || Object.keys(room.tileDamage).length === 0) return;
    room.tileDamage = {};
    refreshGround(sim);
  },
};
