import { decodeText, field, formatPath, isFields, validate, type Finding } from '@lairsmith/packs';
import { REPLAY_FORMAT, type Replay } from '@lair/sim';

/** A day of play. A file that claims more would only keep the command busy. */
const MOST_TICKS = 24 * 60 * 60 * 60;

const pair = field.list(field.anything(), { minItems: 2 });
const tick = field.integer({ min: 0, max: MOST_TICKS });

const replayFile = field.object({
  rules: field.number(),
  content: field.string(),
  packs: field.optional(field.list(field.object({ id: field.string(), version: field.string() }))),
  setup: field.object({
    campaign: field.string(),
    seed: field.number(),
    keeper: field.optional(field.string()),
    mutators: field.optional(field.list(field.string())),
    settings: field.optional(field.record(field.number())),
  }),
  commands: field.list(pair),
  hashes: field.list(pair, { minItems: 1 }),
});

/** The pairs of a replay, with their halves named. */
const timelines = field.object({
  commands: field.list(field.object({ tick, command: field.object({ type: field.string() }) })),
  hashes: field.list(field.object({ tick, hash: field.string() })),
});

const firstError = (findings: Finding[]) => findings.find(({ severity }) => severity !== 'warning');

function timelineError({ commands, hashes }: Replay): Pick<Finding, 'path' | 'message'> | undefined {
  const named = {
    commands: commands.map(([tick, command]) => ({ tick, command })),
    hashes: hashes.map(([tick, hash]) => ({ tick, hash })),
  };
  const error = firstError(validate(timelines, named, 'replay'));
  if (error) return error;
  for (const [name, entries] of Object.entries(named)) {
    const index = entries.findIndex((entry, at) => entry.tick < (entries[at - 1]?.tick ?? 0));
    if (index >= 0)
      return { path: ['replay', name, index], message: 'Its tick is earlier than the one before it.' };
  }
  return undefined;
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
  const replay = data as unknown as Replay;
  const error = firstError(validate(replayFile, data, 'replay')) ?? timelineError(replay);
  return error
    ? { problem: `It is damaged at "${formatPath(error.path?.slice(1) ?? [])}". ${error.message}` }
    : { replay };
}
