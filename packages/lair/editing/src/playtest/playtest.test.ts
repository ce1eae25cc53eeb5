import type { Command, Rules, World } from '@lair/sim';
import { expect, test } from 'vitest';
import { Playtest } from './playtest.ts';

test('the bot that "Played by" names takes over where a recording ends', () => {
  const playtest = new Playtest(() => {});
  playtest.choose({ bot: 'idle' });
  const wait: Command = { type: 'wait' };
  playtest.recording = { commands: new Map([[1, [wait]]]), end: 3 };
  const pilot = playtest.pilot();
  const given = [0, 1, 2, 3].map((tick) =>
    pilot?.({ tick, phase: 'day', dialogs: [] as World['dialogs'] } as World, {} as Rules),
  );
  expect(given).toEqual([[], [wait], [], [{ type: 'startNight' }]]);
});
