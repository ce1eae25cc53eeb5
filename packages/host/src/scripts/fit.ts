import { didYouMean } from '@lairsmith/packs';
import {
  generateLayout,
  type Change,
  type GameContent,
  type GeneratedLevel,
  type Generator,
} from '@lairsmith/sim';
import { Halt } from './machine.ts';

/**
 * A script's changes as the simulation is to have them: a line of the log is the pack's own string, if it has one
 * of that name. It throws at a change that names what the game lacks, which would be passed over in silence.
 */
export const fitChanges = (changes: readonly Change[], pack: string, content: GameContent): Change[] =>
  changes.map((change) => {
    if (change.do === 'log' && Object.hasOwn(content.strings, `${pack}:${change.text}`))
      return { ...change, text: `${pack}:${change.text}` };
    if (change.do !== 'spawn' || Object.hasOwn(content[change.kind], change.definition)) return change;
    const hint =
      didYouMean(change.definition, Object.keys(content[change.kind])) ?? 'Ids here are full: "pack:name".';
    throw new Halt(`There is no "${change.definition}" among ${change.kind} to spawn. ${hint}`);
  });

/** Throws at a level that the simulation would refuse, while the script can still be blamed for it. */
export function checkLevel(level: GeneratedLevel, name: string, depth: number, content: GameContent): void {
  const made: Generator = { family: 'generator', name, description: '', params: {}, generate: () => level };
  generateLayout({ content, plugins: [made] }, { use: name }, depth, 0);
}
