import { didYouMean, isFields } from '@lairsmith/packs';
import type { Change, Decision, GeneratedLevel } from '@lairsmith/sim';
import { Halt } from './machine.ts';

/** Is told of a key that means nothing, in words. */
export type Warn = (message: string) => void;

/** Says what a value should have been, if it is not that. */
type Check = (value: unknown, warn: Warn) => string | undefined;

// JSON has turned NaN and Infinity into null by now.
const number = (value: unknown) => (typeof value === 'number' ? undefined : ' must be a finite number');
const string = (value: unknown) =>
  typeof value === 'string' && value.length <= 1000
    ? undefined
    : ' must be a string of at most 1000 characters';
const name: Check = (value) =>
  string(value) ?? ((value as string) in Object.prototype ? ' is no name in the game' : undefined);
const anything: Check = () => undefined;
const maybe =
  (check: Check): Check =>
  (value, warn) =>
    value === undefined ? undefined : check(value, warn);
const oneOf =
  (...words: string[]): Check =>
  (value) =>
    words.includes(value as string) ? undefined : ` must be one of ${words.join(', ')}`;

function firstFault(entries: Iterable<[string, unknown, Check]>, warn: Warn): string | undefined {
  for (const [step, value, check] of entries) {
    const fault = check(value, warn);
    if (fault) return step + fault;
  }
  return undefined;
}

const list =
  (check: Check, most = 1000): Check =>
  (value, warn) =>
    Array.isArray(value) && value.length <= most
      ? firstFault(
          value.map((item, index) => [`[${index}]`, item, check]),
          warn,
        )
      : ` must be a list of at most ${most}`;
const record =
  (check: Check): Check =>
  (value, warn) =>
    isFields(value)
      ? firstFault(
          Object.entries(value).map(([key, item]) => [`.${key}`, item, check]),
          warn,
        )
      : ' must be an object';
const object =
  (fields: Record<string, Check>): Check =>
  (value, warn) => {
    if (!isFields(value)) return ' must be an object';
    for (const key in value)
      if (!Object.hasOwn(fields, key)) {
        const hint =
          didYouMean(key, Object.keys(fields)) ?? `The keys here are: ${Object.keys(fields).join(', ')}.`;
        warn(`In what the script returned, the key "${key.slice(0, 80)}" means nothing. ${hint}`);
      }
    return firstFault(
      Object.entries(fields).map(([key, check]) => [`.${key}`, value[key], check]),
      warn,
    );
  };

const xy = { x: number, y: number };
const shift = { stat: name, add: maybe(number), mul: maybe(number) };

const CHANGES: { [Name in Change['do']]: Record<Exclude<keyof Extract<Change, { do: Name }>, 'do'>, Check> } =
  {
    damage: { unit: number, amount: number },
    heal: { unit: number, amount: number },
    modify: { unit: number, ...shift, seconds: maybe(number) },
    boost: { tag: string, ...shift },
    push: { unit: number, ...xy },
    teleport: { unit: number, ...xy },
    spawn: { kind: oneOf('monsters', 'heroes'), definition: name, ...xy },
    'give-gold': { amount: number },
    'drop-gold': { amount: number, ...xy },
    'steal-gold': { amount: number },
    'mend-crystal': { amount: number },
    log: {
      text: string,
      values: maybe(
        record((value) => string(value) && number(value) && ' must be a string or a finite number'),
      ),
    },
  };

// The place of a change is often a unit or a pile spread out, which brings these keys along.
const spread = { id: anything, amount: anything };
const ignore: Warn = () => {};
const isChange = object({ do: oneOf(...Object.keys(CHANGES)) });
const changes = list(
  (value, warn) =>
    isChange(value, ignore) ??
    object({
      do: anything,
      ...('x' in CHANGES[(value as Change).do] && spread),
      ...CHANGES[(value as Change).do],
    })(value, warn),
);
const point: Check = (value) => object(xy)(value, ignore);
const points = maybe(list(point));

function reader<Result>(label: string, check: Check, mostCharacters: number) {
  return (json: string | undefined, warn: Warn): Result => {
    if (json && json.length > mostCharacters)
      throw new Halt(
        `What the script returned is too large: the limit is ${mostCharacters} characters of JSON.`,
      );
    const value: unknown = json === undefined ? undefined : JSON.parse(json);
    const fault = check(value, warn);
    if (fault) throw new Halt(`In what the script returned, ${label}${fault}.`);
    return value as Result;
  };
}

/** Reads what an effect returned. */
export const readChanges = reader<Change[]>('changes', changes, 100_000);

/** Reads what a behavior returned beside its intent. */
export const readExtras = reader<Omit<Decision, 'intent'>>(
  'decision',
  object({ changes: maybe(changes), state: maybe(string), memory: anything }),
  10_000,
);

/** Reads what a generator returned. */
export const readLevel = reader<GeneratedLevel>(
  'level',
  object({
    legend: record(name),
    rows: list(string, 256),
    tileSize: maybe((value) =>
      typeof value === 'number' && value >= 4 && value <= 200 ? undefined : ' must be from 4 to 200',
    ),
    keeperStart: maybe(point),
    crystalPositions: points,
    entrances: points,
  }),
  1_000_000,
);
