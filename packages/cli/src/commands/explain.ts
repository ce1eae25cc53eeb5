import type { LoadedGame } from '@lairsmith/core';
import { didYouMean, type HistoryStep, type Path, type Place } from '@lairsmith/packs';
import type { Command } from 'commander';
import { CommandError } from '../errors.ts';
import type { Project } from '../project.ts';
import { formatDiagnostics, formatPlace, paint, printable } from '../report.ts';

interface Subject {
  game: LoadedGame;
  kind: string;
  id: string;
}

function short(value: unknown): string {
  const text = printable(JSON.stringify(value) ?? 'unset');
  return text.length > 90 ? `${text.slice(0, 89)}…` : text;
}

const where = (place: Place, { packs }: LoadedGame) =>
  `${place.pack} ${paint('dim', formatPlace(place, packs.find(({ id }) => id === place.pack)?.source))}`;

function describeStep(step: HistoryStep, { game, id }: Subject): string {
  const { operation, value, result, via } = step;
  const isOperator = operation.startsWith('$') && operation !== '$replace';
  const outcome = isOperator && !Array.isArray(result) ? ` → ${short(result)}` : '';
  const what =
    operation === 'unset' ? operation : isOperator ? short(value) + outcome : `${operation} ${short(value)}`;
  return `    ${what}  by ${where(step, game)}${via === id ? '' : ` through ${via}`}`;
}

/** The lines of a value and its parts. Parts that nothing wrote on their own add none. */
function explainValue(value: unknown, path: Path, isCovered: boolean, subject: Subject): string[] {
  const history = subject.game.historyOf(subject.kind, subject.id, path);
  const isWhole = history.length > 0;
  const parts = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  const inner = parts.flatMap(([key, part]) =>
    explainValue(part, [...path, Array.isArray(value) ? Number(key) : key], isCovered || isWhole, subject),
  );
  const isNews =
    !isCovered || history.length > 1 || history.some((step) => isLaterThanParent(step, path, subject));
  if (
    path.length === 0 ||
    !isNews ||
    (!isWhole && inner.length > 0 && subject.game.placeOf(subject.kind, subject.id, path))
  )
    return inner;
  const name = printable(
    path
      .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
      .join('')
      .slice(1),
  );
  const heading = `${paint('bold', name)} = ${short(value)}`;
  return isWhole
    ? [heading, ...history.map((step) => describeStep(step, subject)), ...inner]
    : [`${heading}  ${paint('dim', 'default')}`];
}

/** Whether a write to a part came from elsewhere than the writes of the whole that holds it. */
function isLaterThanParent(step: HistoryStep, path: Path, { game, kind, id }: Subject): boolean {
  const around = path.flatMap((_, length) => game.historyOf(kind, id, path.slice(0, length)));
  return !around.some(
    ({ pack, via, operation }) => pack === step.pack && via === step.via && !operation.includes('$edit'),
  );
}

function findSubject(target: string, game: LoadedGame): Subject {
  const { content } = game;
  const [kind = '', name] = target.split('/');
  if (name === undefined) {
    const all = Object.entries(content).flatMap(([each, table]) =>
      Object.keys(table).map((id) => `${each}/${id}`),
    );
    const meant = all.filter((full) => full.endsWith(`/${target}`) || full.endsWith(`:${target}`));
    throw new CommandError(
      `Give a kind and an id, such as ${meant.join(' or ') || (all[0] ?? 'KIND/pack:name')}.`,
    );
  }
  if (!Object.hasOwn(content, kind))
    throw new CommandError(
      `There is no kind "${kind}". ${didYouMean(kind, Object.keys(content)) ?? `The kinds are: ${Object.keys(content).join(', ')}.`}`,
    );
  const ids = Object.keys(content[kind]!);
  const [id, other] = ids.filter((known) => known === name || known.endsWith(`:${name}`));
  if (id !== undefined && other === undefined) return { game, kind, id };
  const message = id
    ? `Both "${id}" and "${other}" have that name.`
    : `There is no "${name}" among ${kind}. ${didYouMean(name, ids) ?? ''}`;
  throw new CommandError(message.trim(), game.dropped.length > 0 ? 1 : 2);
}

/** Adds `explain`. */
export default (program: Command, project: Project) => {
  program
    .command('explain')
    .description('show each field of a definition, and every pack and line that shaped it')
    .argument('<kind/id>', 'such as KIND/pack:name')
    .argument('[pack...]', 'folders or zips')
    .action(async (target: string, packs: string[]) => {
      const game = await project.load(await project.sourcesFor(packs));
      process.stderr.write(formatDiagnostics(game));
      const subject = findSubject(target, game);
      const { kind, id } = subject;
      const definition = game.content[kind]![id];
      console.log(
        `${paint('bold', `${kind}/${id}`)}, defined by ${where(game.placeOf(kind, id, [])!, game)}\n`,
      );
      console.log(explainValue(definition, [], false, subject).join('\n'));
      if (game.dropped.length > 0) process.exitCode = 1;
    });
};
