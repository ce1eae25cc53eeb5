import { loadGame } from '@lair/host';
import { pairedChange, playRun, rateOf, type Rate, type RunOutcome, type RunPlan } from '@lair/lab';
import type { PackSource } from '@lairsmith/packs';
import { readFolder } from '../../packages/cli/src/folder.ts';

/** Every figure is from the seeds 1 to this. */
const RUNS = 200;

const shipped = await Promise.all(['content/base', 'content/delve'].map((folder) => readFolder(folder)));

/** A pack that plays every room of Siege in one layout. */
function onlyIn(layout: string): PackSource {
  const files = {
    'pack.json': { format: 1, id: 'only', version: '1.0.0', name: 'Only', requires: { base: '*' } },
    'campaigns.json': { 'base:siege': { rooms: { $edit: { '*': { layouts: [layout] } } } } },
  };
  const entries = Object.entries(files).map(
    ([name, json]) => [name, Buffer.from(JSON.stringify(json))] as const,
  );
  return { label: 'only', files: new Map(entries) };
}

/** The rules of the shipped games. */
export async function rulesOf(layout?: string) {
  const game = await loadGame(layout ? [...shipped, onlyIn(layout)] : shipped);
  if (game.dropped.length > 0) throw new Error(game.diagnostics.map(({ message }) => message).join('\n'));
  return game.startRules();
}

const played = new Map<string, RunOutcome[]>();

/** A plan's run on each seed. */
export async function play(plan: RunPlan, layout?: string): Promise<RunOutcome[]> {
  const key = JSON.stringify([plan, layout]);
  if (!played.has(key)) {
    const rules = await rulesOf(layout);
    played.set(
      key,
      Array.from({ length: RUNS }, (_, index) => playRun(rules, plan, index + 1)),
    );
  }
  return played.get(key)!;
}

const whole = (share: number) => Math.round(100 * share);
const inWords = ({ rate, low, high }: Rate, unit: string) =>
  `${whole(rate)}${unit} (${whole(low)} to ${whole(high)})`;

/** The share of some runs for which something holds, with its interval. */
export const share = (runs: RunOutcome[], holds = ({ won }: RunOutcome) => won): string =>
  inWords(rateOf(runs.filter(holds).length, runs.length), '%');

/** By how many points one plan wins more than another on the same seeds, with the interval. */
export const lead = (runs: RunOutcome[], over: RunOutcome[]): string =>
  inWords(pairedChange(runs.map(({ won }, index) => [over[index]!.won, won])), ' points');
