import { readFile } from 'node:fs/promises';
import { CommandError, printable, type OwnCommandTools } from '@lairsmith/cli';
import type { Game } from '@lair/host';
import { checkReplay, readReplay } from '@lair/lab';
import { RULES_VERSION, type Replay } from '@lair/sim';
import { loadFor } from './loading.ts';

function play(file: string, game: Game, replay: Replay): ReturnType<typeof checkReplay> {
  try {
    return checkReplay(game.startRules(), replay);
  } catch (error) {
    throw new CommandError(`${file} cannot be played with these packs. ${(error as Error).message}`, 1);
  }
}

/** Says how the packs differ from those of the recording. Without one of those, there is no point in playing. */
function comparePacks(file: string, game: Game, { packs }: Replay): void {
  if (!packs) return;
  const named = (list: typeof packs) =>
    printable(list.map(({ id, version }) => `${id} ${version}`).join(', '));
  const missing = packs.filter(({ id }) => !game.packs.some((pack) => pack.id === id));
  if (missing.length > 0)
    throw new CommandError(
      `${file} was recorded with ${named(missing)}. Give each after the file's name.`,
      1,
    );
  if (named(packs) !== named([...game.packs]))
    console.log(`It was recorded with ${named(packs)}; these are ${named([...game.packs])}.`);
}

/** Adds `replay`. */
export function addReplay(tools: OwnCommandTools): void {
  tools
    .command('replay')
    .description('play a recording headless, and check that it goes as it did')
    .argument('<file>', 'a replay from the player or from simulate --record')
    .argument('[pack...]', 'the folders or zips that it was played with')
    .action(async (file: string, packs: string[]) => {
      const read = readReplay(await readFile(file));
      if ('problem' in read) throw new CommandError(`${file}: ${read.problem}`, 1);
      const { replay } = read;
      const game = await loadFor(
        tools.project,
        packs,
        replay.setup.campaign,
        replay.packs?.map(({ id }) => id),
      );
      comparePacks(file, game, replay);
      if (replay.rules !== RULES_VERSION)
        console.log(`It was recorded under rules version ${replay.rules}; this is ${RULES_VERSION}.`);
      if (replay.content !== game.hash)
        console.log('It was recorded with other content than these packs give.');

      const { world, parted } = play(file, game, replay);
      if (parted)
        throw new CommandError(
          `The replay parts from its recording after tick ${parted.after}, by tick ${parted.by}.`,
          1,
        );
      console.log(
        `The replay matches: ${world.tick} ticks, ending in room ${world.run.depth} (${world.phase}).`,
      );
    });
}
