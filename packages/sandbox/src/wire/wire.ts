// Host and sandbox pass numbers through one shared array, the wire, since a call that carries JSON costs several
// times more. Each declared value has slots of its own there, and each thing that a script can ask has a number.

/** The slots that every game has: the question being asked, what that is about, and the call at hand. */
export const SLOT = { question: 0, subject: 1, plugin: 2, params: 3, hasJson: 4 } as const;

/** The questions that every game has. */
export const ASK = { text: 0, log: 1, put: 2 } as const;

/** Stands in the question's slot when there is no answer. The subject is then the number of a text that says why. */
export const FAILED = -1;

/** The wire starts with this, so that the host can find it in the sandbox's memory. */
export const WIRE_MARK = 0x5ca1ab1e + 0.125;

/** The world of a call: its queries by name. */
export type World = Readonly<Record<string, unknown>>;

/** The host's end of the wire. */
export interface Host {
  readonly wire: Float64Array;
  readonly world: World;
  /** By slot, what does not fit in one: a list that the script is reading, or a text that it has sent. */
  readonly beside: unknown[];
  /** The views that the call was given. The world may no longer list them, as with a unit that has just died. */
  readonly given: Readonly<Record<string, unknown>>[];
  /** The sandbox fetches a text once, and knows it by this number from then on. */
  numberOf(text: string): number;
}

/** Answers a question. What it returns goes to the sandbox as text. */
export type Answer = (host: Host) => string | undefined | void;

/** Hands out slots and questions, and collects the code that the sandbox's end needs. */
export class WirePlan {
  length = Object.keys(SLOT).length;
  readonly answers: (Answer | undefined)[] = Object.keys(ASK).map(() => undefined);
  readonly statements: string[] = [];
  #names = 0;

  slot(): number {
    return this.length++;
  }

  question(answer: Answer): number {
    return this.answers.push(answer) - 1;
  }

  /** A name for the sandbox's code that nothing else there has. */
  name(): string {
    return `v${this.#names++}`;
  }

  /** Has the sandbox work out a value once, and gives its name. */
  constant(source: string): string {
    const name = this.name();
    this.statements.push(`const ${name} = ${source};`);
    return name;
  }
}

/** The sandbox's code to ask a question that cannot fail. */
export const ask = (question: number): string => `wire[${SLOT.question}] = ${question}, host()`;
