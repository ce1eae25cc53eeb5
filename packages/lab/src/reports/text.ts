import { changeInWords, commonKills, ROOM_COLUMNS, roomRow, winsInWords, type Report } from './report.ts';

function table(rows: string[][]): string[] {
  const widths = ROOM_COLUMNS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** A report as lines for a terminal. */
export function reportLines({ title, batches, change, nameOf }: Report): string[] {
  const lines = batches.flatMap(({ label, summary }) => [
    '',
    `${label}: won ${winsInWords(summary)} of ${summary.runs} runs`,
    ...table([ROOM_COLUMNS, ...summary.rooms.map((room) => roomRow(room, nameOf))]),
    'Most kills, in a mean run:',
    ...summary.rooms.map(
      (room) =>
        `${room.depth}  ${commonKills(room, nameOf, 3)
          .map(([words, mean]) => `${words} ${mean.toFixed(1)}`)
          .join(', ')}`,
    ),
  ]);
  return [
    title,
    ...lines,
    ...(change ? ['', `The first against the second, on the same seeds: ${changeInWords(change)}`] : []),
  ];
}
