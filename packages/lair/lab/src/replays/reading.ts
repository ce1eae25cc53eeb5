import { decodeText, isFields } from '@lairsmith/packs';
import { REPLAY_FORMAT, type Replay } from '@lair/sim';

/** A day of play. A file that claims more would only keep the command busy. */
const MOST_TICKS = 24 * 60 * 60 * 60;

type Fields = Record<string, unknown>;

/** The place of the first entry that is not a tick, in order, with a value that suits. */
function badEntry(name: string, list: unknown, suits: (value: unknown) => boolean): string | undefined {
  if (!Array.isArray(list)) return name;
  let last = 0;
  const index = list.findIndex((entry: unknown) => {
    const [tick, value] = Array.isArray(entry) ? (entry as unknown[]) : [];
    if (typeof tick !== 'number' || !Number.isInteger(tick) || tick < last || tick > MOST_TICKS) return true;
    last = tick;
    return !suits(value);
  });
  return index < 0 ? undefined : `${name}[${index}]`;
}

function badField({ rules, content, packs = [], setup, commands, hashes }: Fields): string | undefined {
  if (typeof rules !== 'number') return 'rules';
  if (typeof content !== 'string') return 'content';
  const isPack = (pack: unknown) =>
    isFields(pack) && typeof pack.id === 'string' && typeof pack.version === 'string';
  if (!Array.isArray(packs) || !packs.every(isPack)) return 'packs';
  if (!isFields(setup) || typeof setup.campaign !== 'string' || typeof setup.seed !== 'number')
    return 'setup';
  if (Array.isArray(hashes) && hashes.length === 0) return 'hashes';
  return (
    badEntry('commands', commands, (command) => isFields(command) && typeof command.type === 'string') ??
    badEntry('hashes', hashes, (hash) => typeof hash === 'string')
  );
}

/** Reads a replay file, or says what is wrong with it. */
export function readReplay(bytes: Uint8Array): { replay: Replay } | { problem: string } {
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    return { problem: `It is not JSON: ${(error as Error).message}` };
  }
  if (!isFields(data) || typeof data.format !== 'number')
    return { problem: 'It is not a replay: it has no "format".' };
  if (data.format !== REPLAY_FORMAT)
    return {
      problem: `It is a replay of format ${data.format}; this version reads format ${REPLAY_FORMAT}.`,
    };
  const field = badField(data);
  return field ? { problem: `It is damaged at "${field}".` } : { replay: data as unknown as Replay };
}
