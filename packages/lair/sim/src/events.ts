import type { Text } from '@lairsmith/packs';
import type { Point } from './geometry.ts';
import type { Side, UnitKind } from './plugins/values.ts';
import type { PhaseName } from './world.ts';

/** The values for the `{names}` in a string. */
export type LogValues = Record<string, string | number | Text>;

/** Why a command did nothing. Each is also the name of a string, after `refused-`. */
export type Refusal =
  | 'gold'
  /** Too little of a variable in its `costs`. */
  | 'costs'
  | 'blocked'
  | 'occupied'
  | 'full'
  /** The item would not fit in the inventory, or would be wasted. */
  | 'no-room'
  | 'cooldown'
  | 'range'
  /** No unit that suits is at the aim. */
  | 'no-target'
  /** An entrance would have no way to a crystal. */
  | 'sealed'
  /** Its `when` does not hold. */
  | 'unmet'
  /** A status keeps the Keeper from it. */
  | 'disabled'
  | 'not-now'
  | 'unknown';

/** Something that happened in a tick, for the view to show and the lab to count. */
export type GameEvent =
  | ({ type: 'spawn'; unit: number } & Point)
  | ({ type: 'attack'; unit: number; to: Point; projectile: string | undefined } & Point)
  | ({ type: 'damage'; unit: number; side: Side; amount: number; element?: string; cause: string } & Point)
  /** A resistance kept all damage off, or an immunity a status. */
  | ({ type: 'immune'; unit: number } & Point)
  | ({ type: 'status'; unit: number; definition: string } & Point)
  /** A unit or a trap turned into another, or changed sides. */
  | ({ type: 'transform'; id: number } & Point)
  /** A projectile set out, or came to its end. */
  | ({ type: 'shoot' | 'impact'; projectile: number } & Point)
  | ({ type: 'show'; sprite: string; animation: string; seconds?: number; size?: number } & Point)
  | { type: 'play'; sound: string }
  | ({ type: 'miss'; unit: number } & Point)
  | ({ type: 'heal'; unit: number; amount: number } & Point)
  /** `cause` is the `kind/id` of what dealt the last blow. */
  | ({ type: 'death'; unit: number; kind: UnitKind; definition: string; side: Side; cause: string } & Point)
  | ({ type: 'teleport'; unit: number; to: Point } & Point)
  /** An effect that reaches everything in a circle, other than a lasting trap's. It may name an element or a status. */
  | ({ type: 'blast'; radius: number; element?: string; status?: string } & Point)
  | ({ type: 'ability'; action: string; to: Point; projectile: string | undefined } & Point)
  | ({ type: 'trap'; trap: number; definition: string } & Point)
  | ({ type: 'item'; definition: string } & Point)
  | ({ type: 'crystalHit'; amount: number; broken: boolean } & Point)
  | { type: 'crystalMended'; amount: number }
  | ({ type: 'tileHit'; broken: boolean } & Point)
  | ({ type: 'goldDropped'; amount: number } & Point)
  | ({ type: 'pickup'; amount: number } & Point)
  | ({ type: 'theft'; amount: number } & Point)
  | ({
      type: 'purchase';
      kind: 'monsters' | 'traps' | 'actions' | 'items';
      definition: string;
      cost: number;
    } & Point)
  | ({ type: 'sale'; amount: number } & Point)
  | { type: 'refused'; reason: Refusal }
  | { type: 'levelUp'; level: number }
  | { type: 'wave'; number: number; of: number }
  | { type: 'room'; depth: number }
  | { type: 'phase'; phase: PhaseName }
  /** A line for the log: the bare name of a string, and its values. `line` is its text, if it is one pack's own. */
  | { type: 'log'; text: string; line?: Text; values: LogValues };
