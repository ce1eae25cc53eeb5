import { durationsOf, frameOf, paceOf, type FrameSequence } from '@lairsmith/core';
import type { JsonEdit } from '@lairsmith/packs';
import { html, nothing } from 'lit';
import { button } from '../ui/buttons.ts';
import { askName } from '../ui/dialog.ts';
import { numberBox } from '../ui/number-box.ts';
import { framesPicture, frameThumbnail } from './frames-canvas.ts';
import type { Mode, ModeView, OpenSheet } from './mode.ts';
import { STATES } from './states.ts';

const USUAL_FPS = 8;

interface Step {
  frame: number;
  seconds: number;
}

function stepsOf(animation: FrameSequence | undefined): Step[] {
  const durations = animation ? durationsOf(animation) : [];
  return (animation?.frames ?? []).map((frame, index) => ({
    frame,
    seconds: Number.isFinite(durations[index]) ? durations[index]! : 1 / USUAL_FPS,
  }));
}

/** The edits that give an animation some steps. One with none is taken out. */
function editsFor(
  name: string,
  old: FrameSequence | undefined,
  steps: readonly Step[],
  isRetimed: boolean,
): JsonEdit[] {
  const path = ['animations', name];
  if (steps.length === 0) return [{ op: 'remove', path }];
  const pace = isRetimed || old?.durations ? paceOf(steps.map(({ seconds }) => seconds)) : {};
  return [
    {
      op: 'set',
      path,
      value: { frames: steps.map(({ frame }) => frame), fps: old?.fps ?? USUAL_FPS, ...pace },
    },
  ];
}

/** Makes animations of the frames that are picked, and plays them. */
export class AnimateMode implements Mode {
  readonly label = 'Animate';
  #name: string | undefined;
  /** The index of the step that is selected. */
  #step: number | undefined;
  #isPlaying = !matchMedia('(prefers-reduced-motion: reduce)').matches;

  view(sheet: OpenSheet): ModeView {
    const { session, definition, sprite, refresh } = sheet;
    const names = Object.keys(sprite.animations);
    const name = (this.#name ??= names.includes('idle') ? 'idle' : (names[0] ?? 'idle'));
    const animation = names.includes(name) ? sprite.animations[name] : undefined;
    const steps = stepsOf(animation);
    const at = Math.min(this.#step ?? Infinity, steps.length - 1);
    const edit = (edits: JsonEdit[]) => session.edit(`Animate ${definition.name}`, definition, edits);
    const write = (next: Step[], selected: number, isRetimed = false) => {
      this.#step = selected;
      edit(editsFor(name, animation, next, isRetimed));
    };
    const open = (other: string) => {
      [this.#name, this.#step] = [other, undefined];
      refresh();
    };
    const askFor = (title: string, action: string, value = '') =>
      askName({
        title,
        action,
        label: 'Name',
        value,
        objection(answer) {
          if (!/^[\p{L}\d][\p{L}\d_-]*$/u.test(answer)) return 'Use letters, digits, - and _.';
          return answer !== value && names.includes(answer)
            ? 'The sprite has an animation of that name.'
            : undefined;
        },
      });
    const add = async () => open((await askFor('New animation', 'Create')) ?? name);
    const rename = async () => {
      const next = (await askFor(`Rename ${name}`, 'Rename', name)) ?? name;
      if (
        next !== name &&
        edit([
          { op: 'remove', path: ['animations', name] },
          { op: 'set', path: ['animations', next], value: animation },
        ])
      )
        open(next);
    };
    const move = (by: number) => write(steps.toSpliced(at, 1).toSpliced(at + by, 0, steps[at]!), at + by);
    const setFps = (fps: number) =>
      edit([{ op: 'set', path: ['animations', name], value: { frames: animation?.frames, fps } }]);
    const setDuration = (ms: number) =>
      write(steps.with(at, { frame: steps[at]!.frame, seconds: ms / 1000 }), at, true);
    const chip = (other: string) =>
      html`<button
        class=${names.includes(other) ? 'chip' : 'chip unused'}
        aria-pressed=${other === name}
        @click=${() => open(other)}
      >
        ${other}
      </button>`;
    const stepButton = ({ frame }: Step, index: number) =>
      html`<button
        class="frame"
        aria-label="Step ${index + 1}: frame ${frame}"
        aria-pressed=${index === at}
        @click=${() => ((this.#step = index), refresh())}
      >
        ${frameThumbnail(sheet, frame)}
      </button>`;
    const marks = new Map<number, string>();
    for (const [index, { frame }] of steps.entries())
      marks.set(frame, [marks.get(frame) ?? [], index + 1].flat().join());
    const meanFps = animation?.durations
      ? steps.length / steps.reduce((sum, { seconds }) => sum + seconds, 0)
      : (animation?.fps ?? USUAL_FPS);
    const shown = (seconds: number) => [
      [this.#isPlaying ? frameOf(sprite, name, seconds) : steps[at]!.frame],
    ];

    return {
      hint: `Click frames in order, to add them to "${name}".`,
      marks,
      pick: (frame) =>
        write([...steps, { frame, seconds: steps.at(-1)?.seconds ?? 1 / USUAL_FPS }], steps.length),
      panel: html`<div class="controls" role="group" aria-label="Animations">
          ${[...new Set([...STATES, ...names, name])].map(chip)} ${button('add', 'New animation', add)}
        </div>
        ${
          animation
            ? html`<div class="beside">
                <div class="preview">
                  ${framesPicture(sheet, { label: `Preview of ${name}`, side: 112, cells: shown, isPlaying: this.#isPlaying })}
                  ${button(this.#isPlaying ? 'pause' : 'play', this.#isPlaying ? 'Pause the preview' : 'Play the preview', () => ((this.#isPlaying = !this.#isPlaying), refresh()))}
                </div>
                <div class="column">
                  <div class="controls" role="group" aria-label="Steps">${steps.map(stepButton)}</div>
                  <div class="controls">
                    ${button('left', 'Move the step earlier', () => move(-1), { disabled: at === 0 })}
                    ${button('right', 'Move the step later', () => move(1), { disabled: at === steps.length - 1 })}
                    ${button('close', 'Remove the step', () => write(steps.toSpliced(at, 1), at))}
                    <label
                      >Step ${at + 1} lasts
                      ${numberBox({ label: `Milliseconds of step ${at + 1}`, value: Math.round(steps[at]!.seconds * 1000), min: 1, max: 60_000, take: setDuration })}
                      ms</label
                    >
                  </div>
                  <div class="controls">
                    <label
                      >${numberBox({ label: 'Frames a second', value: Number(meanFps.toFixed(2)), min: 0, max: 60, take: setFps })}
                      frames a second${animation.durations ? ', on average' : nothing}</label
                    >
                    ${button('rename', `Rename ${name}`, rename)}
                    ${button('delete', `Delete ${name}`, () => write([], 0))}
                  </div>
                </div>
              </div>`
            : html`<p class="muted">
                "${name}" has no frames
                yet${name === 'idle' ? '.' : ', so the game shows "idle" in its place.'}
              </p>`
        }`,
    };
  }
}
