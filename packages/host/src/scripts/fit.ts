import { didYouMean } from '@lairsmith/packs';
import {
  generateLayout,
  type Change,
  type GameContent,
  type GeneratedLevel,
  type Generator,
} from '@lairsmith/sim';
import { Halt } from './machine.ts';

/** Throws at a change that names what the game does not have. The simulation would pass over it in silence. */
export function checkChanges(changes: readonly Change[], content: GameContent): void {
  for (const change of changes) {
    if (change.do !== 'spawn' || Object.hasOwn(content[change.kind], change.definition)) continue;
    const hint =
      didYouMean(change.definition, Object.keys(content[change.kind])) ?? 'Ids here are full: "pack:name".';
    throw new Halt(`There is no "${change.definition}" among ${change.kind} to spawn. ${hint}`);
  }
}

/** Throws at a level that the simulation would refuse, while the script can still be blamed for it. */
export function checkLevel(level: GeneratedLevel, name: string, depth: number, content: GameContent): void {
  const made: Generator = { family: 'generator', name, description: '', params: {}, generate: () => level };
  generateLayout({ content, plugins: [made] }, { use: name }, depth, 0);
}
