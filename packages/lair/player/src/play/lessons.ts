import type { Command, GameEvent, PhaseName } from '@lair/sim';

/** One thing that the first room teaches. */
interface Lesson {
  /** The name of its string, after `hint-`. */
  name: string;
  phase: PhaseName;
  /** The commands or events that show it is learned. */
  until: readonly string[];
  needs?: Feature;
}

/** Something that not every campaign has. */
export type Feature = 'monsters' | 'traps' | 'ability' | 'crystal' | 'turns';

const LESSONS: readonly Lesson[] = [
  { name: 'move', phase: 'day', until: ['move', 'moveTo'] },
  { name: 'gold', phase: 'day', until: ['pickup'] },
  { name: 'hire', phase: 'day', until: ['monsters'], needs: 'monsters' },
  { name: 'trap', phase: 'day', until: ['traps'], needs: 'traps' },
  { name: 'night', phase: 'day', until: ['startNight'] },
  { name: 'ability', phase: 'night', until: ['ability'], needs: 'ability' },
  { name: 'crystal', phase: 'night', until: [], needs: 'crystal' },
  { name: 'step', phase: 'explore', until: ['move', 'moveTo'], needs: 'turns' },
  { name: 'explore', phase: 'explore', until: [] },
];

/** The lesson to show, and its place among the campaign's. */
export interface Hint {
  name: string;
  step: number;
  steps: number;
}

/** Teaches the controls one at a time, each until the player has used it. */
export class Lessons {
  #done: Set<string>;

  /** Goes on from what an earlier visit `learned`. */
  constructor(learned: readonly string[] = []) {
    this.#done = new Set(learned);
  }

  /** What the player has done of all that is taught. */
  get learned(): string[] {
    return [...this.#done].filter((deed) => LESSONS.some(({ until }) => until.includes(deed)));
  }

  /** Takes note of a tick. */
  notice(commands: readonly Command[], events: readonly GameEvent[]): void {
    for (const { type } of commands) this.#done.add(type);
    for (const event of events) this.#done.add(event.type === 'purchase' ? event.kind : event.type);
  }

  /** The first lesson of this phase that is not learned. */
  next(phase: PhaseName, phases: readonly PhaseName[], has: Record<Feature, boolean>): Hint | undefined {
    const course = LESSONS.filter(
      (lesson) => phases.includes(lesson.phase) && (!lesson.needs || has[lesson.needs]),
    );
    const index = course.findIndex(
      (lesson) => lesson.phase === phase && !lesson.until.some((deed) => this.#done.has(deed)),
    );
    return index < 0
      ? undefined
      : { name: `hint-${course[index]?.name}`, step: index + 1, steps: course.length };
  }
}
