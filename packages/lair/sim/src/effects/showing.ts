import { charge } from '../budget.ts';
import { bounded, boundedPoint } from '../formulas.ts';
import { log, type Sim } from '../sim.ts';
import type { System } from '../system.ts';
import { findUnit } from '../departed.ts';
import { definitionOf } from '../units/stats.ts';
import type { Unit } from '../world.ts';

/** The steps of a tick's budget that something to show is worth. */
const STEPS = 10;

const nameOf = (sim: Sim, id: number | undefined, fallback: Unit) =>
  definitionOf(sim, findUnit(sim, id) ?? fallback).name;

/** What effects say and show. None of it is in the World. */
export const showing: System = {
  changes: {
    log(sim, { text, values, about, target }, { source }) {
      charge(sim, STEPS);
      const ofTarget = target !== undefined && { target: nameOf(sim, target, source) };
      log(sim, text, { name: nameOf(sim, about, source), ...ofTarget, ...values });
    },
    show(sim, { sprite, animation = 'idle', seconds, size, x, y }) {
      charge(sim, STEPS);
      const extent = { seconds: seconds && bounded(seconds, 0), size: size && bounded(size, 0) };
      sim.events.push({ type: 'show', sprite, animation, ...extent, ...boundedPoint({ x, y }) });
    },
    play(sim, { sound }) {
      charge(sim, STEPS);
      sim.events.push({ type: 'play', sound });
    },
  },
};
