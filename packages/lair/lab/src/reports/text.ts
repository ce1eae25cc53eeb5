import { changeInWords, commonKills, roomTable, winsInWords, type Report } from './report.ts';

function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** A report as lines for a terminal. */
export function reportLines(report: Report): string[] {
  const { title, batches, change, nameOf } = report;
  const lines = batches.flatMap(({ label, summary }) => [
    '',
    `${label}: won ${winsInWords(summary)} of ${summary.runs} runs`,
    ...table(roomTable(summary, report)),
    ...summary.losses.map(({ cause, count }) => `Lost ${count}: ${cause}`),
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
