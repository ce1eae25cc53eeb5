import { asList, asNumber, type Fields } from '@lairsmith/editor/toolkit';
import { playOpen } from './playtest/commands.ts';

/** Puts an entrance at the top of an empty room and a crystal near its bottom, so that a night in it can be played. */
function playable({ rows, tileSize }: Fields): Fields {
  const [lines, size] = [asList(rows).map(String), asNumber(tileSize, 25)];
  const inRow = (row: number) => ({
    x: (Math.floor((lines[0]?.length ?? 0) / 2) + 0.5) * size,
    y: (row + 0.5) * size,
  });
  return {
    entrances: [{ id: 'north', ...inRow(1) }],
    crystalPositions: [inRow(Math.max(1, lines.length - 3))],
  };
}

/** What the start page offers to make. */
export const START_KINDS = [
  {
    kind: 'layouts',
    noun: 'room',
    description: 'Paint walls between its entrance and its crystal.',
    furnish: playable,
    made: playOpen,
  },
  {
    kind: 'monsters',
    description: 'Give it a picture and a way to fight. The shop offers it.',
    furnish: () => ({ tags: ['hire'] }),
  },
  { kind: 'campaigns', description: 'Put rooms in order, and see how hard they get.', made: playOpen },
];

/** Lair's part of the help. */
export const HELP_TOPICS = [
  {
    title: 'Rooms, waves and campaigns',
    text: [
      'A layout is a map: walls, a crystal to keep, and entrances for the heroes. A wave set says which heroes come, and when. A room of a campaign plays a layout with a wave set.',
      'A room can name its layouts, or pick any with a tag. The base campaign picks by `#siege`, so a layout with that tag comes up in it.',
    ],
  },
  {
    title: 'Playing and balancing',
    text: [
      'The game on the right takes each edit without restarting. Play, or Ctrl+Enter, starts the open layout, wave set or campaign. A bot plays until you click the game and press a key. F4 has the game fill the window.',
      'Forecast has bots play the room many times, and Tune searches for the value that gives a win rate. Click a unit in the game to see why it does what it does.',
    ],
  },
];
