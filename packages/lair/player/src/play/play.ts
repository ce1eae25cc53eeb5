import { Controls, keyByLabel, type KeyPress, offerOf, type Run } from '@lair/view';
import {
  isOwned,
  ABILITY,
  actionsOf,
  findDefinition,
  keeperStatus,
  shopOf,
  trapStatus,
  unitDefinition,
  wavesOf,
  type ActionOffer,
  type Definition,
  type Point,
  type Trap,
  wareAtHand,
  type Unit,
} from '@lair/sim';
import { ChoiceGuard } from './choosing.ts';
import { Conversation } from './conversation.ts';
import { Inventory } from './inventory.ts';
import { Journal } from './journal.ts';
import { Lessons, type Hint } from './lessons.ts';
import {
  ORDER_KEYS,
  refusalOf,
  shelfOf,
  SPELL_KEYS,
  subjectOf,
  toolFor,
  type AnyOffer,
  type Shelf,
  type Subject,
} from './offers.ts';
import { routesOf } from './routes.ts';

/** The unit or trap that the player has picked. */
export interface Selection {
  thing: Unit | Trap;
  definition: Definition<'monsters' | 'heroes' | 'keepers' | 'traps'> | undefined;
  /** What selling it brings; unset if it is not the player's to sell. */
  refund: number | undefined;
  movable: boolean;
}

const SPEEDS = [1, 2, 4];

/** A run with a player at it: what they hold, point at and are told. */
export class Play {
  readonly controls: Controls;
  readonly inventory: Inventory;
  readonly conversation: Conversation;
  journal: Journal;
  readonly choiceGuard = new ChoiceGuard();
  teaching = false;
  /** The shelf in view, where the shop shows one at a time. */
  shelf: Shelf | undefined;

  constructor(
    readonly run: Run,
    private readonly lessons = new Lessons(),
  ) {
    this.controls = new Controls(run);
    this.inventory = new Inventory(run, this.controls);
    this.conversation = new Conversation(run, this.choiceGuard);
    this.journal = new Journal(run.world);
    run.watch({
      after: (commands, events) => {
        const act = commands.findLast((command) => command.type === 'act');
        this.journal.notice(run.world, events, act && run.rules.content.actions[act.action]);
        this.lessons.notice(commands, events);
        if (events.some(({ type }) => type === 'room')) this.controls.cancel();
        if (events.some(({ type }) => type === 'phase'))
          this.controls.selected = this.controls.studied = undefined;
      },
      jumped: () => (this.journal = new Journal(run.world)),
    });
  }

  /** Whether the run is won or lost. */
  get over(): boolean {
    return this.run.world.phase === 'won' || this.run.world.phase === 'lost';
  }

  /** Whether the run waits on a dialog or on the result screen. */
  get isChoosing(): boolean {
    return this.conversation.dialog !== undefined || this.run.world.phase === 'result';
  }

  /** All that the shop sells, in the order of its keys. */
  get wares(): AnyOffer[] {
    return [...shopOf(this.run.world, this.run.rules), ...this.#actions().filter(({ as }) => as === 'ware')];
  }

  /** The Keeper's spells, other than its ability. */
  get spells(): ActionOffer[] {
    return this.#actions().filter(({ id, as }) => as === 'spell' && id !== ABILITY);
  }

  /** The upgrades of the picked monster or trap, or the uses of the picked item. */
  get orders(): ActionOffer[] {
    const { selected, selectedItem } = this.controls;
    if (selectedItem !== undefined) return this.#actions().filter(({ item }) => item === selectedItem);
    return selected === undefined ? [] : this.#actions(selected).filter(({ as }) => as === 'upgrade');
  }

  /** By day, the monsters and traps that have an upgrade which can be had now. */
  get upgradable(): (Unit | Trap)[] {
    const { phase, units, traps } = this.run.world;
    if (phase !== 'day') return [];
    return [...traps, ...units.filter(isOwned)].filter(({ id }) =>
      this.#actions(id).some(({ as, refusal }) => as === 'upgrade' && !refusal),
    );
  }

  get selection(): Selection | undefined {
    const { world, rules } = this.run;
    const trap = world.traps.find(({ id }) => id === this.controls.selected);
    if (trap) {
      const definition = findDefinition(world, rules, 'traps', trap.definition);
      const { refund } = trapStatus(world, rules, trap);
      return { thing: trap, definition, refund, movable: false };
    }
    const unit = world.units.find(({ id }) => id === this.controls.selected);
    if (!unit) return undefined;
    const own = isOwned(unit);
    const definition = unitDefinition(world, rules, unit);
    return { thing: unit, definition, refund: own ? 0 : undefined, movable: own && world.phase === 'day' };
  }

  /** What is in hand, or else what is picked. */
  get subject(): Subject | undefined {
    const { tool, selectedItem } = this.controls;
    const held = offerOf(this.run, tool) ?? this.wares.find((offer) => this.holds(offer));
    if (held) return subjectOf(held);
    if (selectedItem !== undefined) return { kind: 'items', definition: selectedItem };
    const thing = this.selection?.thing;
    const ware = wareAtHand(this.run.world, this.run.rules);
    if (!thing) return ware ? { kind: 'items', definition: ware.definition } : this.controls.studied;
    return 'hp' in thing ? thing : { kind: 'traps', definition: thing.definition };
  }

  /** The command that moves the room on, with the gold that it pays. */
  get advance(): { type: 'startNight' | 'callWave'; bonus?: number } | undefined {
    if (this.run.world.phase === 'day') return { type: 'startNight' };
    const { awaited } = wavesOf(this.run.world, this.run.rules);
    return awaited && { type: 'callWave', bonus: awaited.bonus };
  }

  get hint(): Hint | undefined {
    const { world, rules, campaign } = this.run.stage;
    if (!this.teaching || world.run.depth > 1) return undefined;
    const sells = (kind: string) => this.wares.some((ware) => 'kind' in ware && ware.kind === kind);
    return this.lessons.next(world.phase, campaign.phases, {
      monsters: sells('monsters'),
      traps: sells('traps'),
      ability: keeperStatus(world, rules).ability !== undefined,
      crystal: campaign.crystal !== undefined,
      turns: campaign.clock.mode === 'turns',
    });
  }

  /** By day, the way from each entrance to the crystal. */
  get routes(): Point[][] {
    return this.run.world.phase === 'day' ? routesOf(this.run.stage) : [];
  }

  /** Whether an offer is the one in hand. */
  holds(offer: AnyOffer): boolean {
    return this.controls.holds(toolFor(offer));
  }

  /** Takes an offer in hand, or uses it at once if it needs no aim, or says why it is refused. */
  take(offer: AnyOffer): void {
    const tool = toolFor(offer);
    const refusal = refusalOf(this.run, offer);
    if (refusal && !this.holds(offer)) this.journal.refuse(refusal);
    else if (tool.type === 'act' && 'action' in offer && offer.action.aim === 'none') this.run.send(tool);
    else this.controls.toggle(tool);
  }

  /** Lets the real time of a frame pass. */
  advanceBy(seconds: number): void {
    this.controls.update(seconds);
    this.run.advance(seconds);
    this.journal.age(seconds);
    this.choiceGuard.age(this.run.world, seconds);
  }

  /** Takes one of the rewards on offer, or after that one of the rooms. */
  choose(index: number): void {
    const rewarding = (this.run.world.result?.rewards.length ?? 0) > 0;
    this.run.send({ type: rewarding ? 'chooseReward' : 'chooseRoom', index });
  }

  /** Goes to the next speed, and from the fastest to the first. */
  nextSpeed(): void {
    this.run.speed = SPEEDS.find((speed) => speed > this.run.speed) ?? 1;
  }

  /** Picks the next monster or trap that can be upgraded. */
  pickUpgradable(): void {
    const ids = this.upgradable.map(({ id }) => id);
    const next = ids[(ids.indexOf(this.controls.selected ?? NaN) + 1) % ids.length];
    if (next === undefined) return;
    this.controls.cancel();
    this.controls.selected = next;
  }

  /** Lifts the picked monster, to put it down elsewhere. */
  moveSelection(): void {
    if (this.selection?.movable) this.controls.toggle({ type: 'place', id: this.selection.thing.id });
  }

  /** Sells the picked trap, or dismisses the picked monster. */
  sellSelection(): void {
    if (this.selection?.refund !== undefined) this.run.send({ type: 'sell', id: this.selection.thing.id });
  }

  /** A key went down. False if it means nothing here. */
  keyDown(event: KeyPress): boolean {
    const code = keyByLabel(event);
    const digit = /^Digit(\d)$/.exec(code)?.[1];
    const number = digit === undefined ? undefined : (Number(digit) + 9) % 10;
    if (this.conversation.dialog) {
      if (!event.repeat) this.conversation.press(code, number);
      return /^(Arrow|Digit|Space|Enter)/.test(code);
    }
    const action = number === undefined ? this.#actionOf(code) : () => this.#pick(number, event.shiftKey);
    if (action && !event.repeat) action();
    return action !== undefined || (this.run.world.phase !== 'result' && this.controls.keyDown(event));
  }

  #keys: Partial<Record<string, () => void>> = {
    KeyB: () => this.inventory.next(),
    KeyF: () => this.nextSpeed(),
    KeyH: () => this.inventory.wear(),
    KeyI: () => this.controls.toggle({ type: 'inspect' }),
    KeyM: () => this.moveSelection(),
    KeyO: () => this.pickUpgradable(),
    KeyX: () => (this.inventory.picked ? this.inventory.drop() : this.sellSelection()),
    KeyN: () => this.advance && this.run.send({ type: this.advance.type }),
  };

  #actions(of?: number): ActionOffer[] {
    return actionsOf(this.run.world, this.run.rules, of);
  }

  #actionOf(code: string): (() => void) | undefined {
    const among = (keys: string[]) => keys.findIndex((letter) => code === `Key${letter}`);
    const offer = this.spells[among(SPELL_KEYS)] ?? this.orders[among(ORDER_KEYS)];
    if (offer) return () => this.take(offer);
    // With no day there is nothing to upgrade, and the key explores.
    return code === 'KeyO' && this.run.world.phase !== 'day' ? undefined : this.#keys[code];
  }

  #pick(index: number, isShifted = false): void {
    const { world } = this.run;
    const ware = this.wares[isShifted ? index + 10 : index];
    if (world.phase === 'result') {
      if (this.choiceGuard.admits(world)) this.choose(index);
    } else if (ware) {
      this.shelf = shelfOf(ware);
      this.take(ware);
    }
  }
}
