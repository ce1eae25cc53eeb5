import { runOptionsOf, type Definition } from '@lair/sim';
import { dialog, valueOf } from '@lairsmith/mods';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { figure, valueText } from '../hud/figures.ts';
import type { NewRun } from '../play/new-run.ts';
import { dailySeed } from '../play/seeds.ts';
import type { Shell } from '../shell.ts';
import { choicesCode, NO_CHOICES, offeredChoices, type Choices } from '../storage/choices.ts';
import { icon, type Screen } from './parts.ts';

type Named = Partial<Pick<Definition<'rewards'>, 'name' | 'description' | 'sprite'>>;

interface Option {
  /** The name of its group of radio buttons. Unset, it is a checkbox. */
  radio?: string;
  picture?: TemplateResult;
  isOn: boolean;
  choose(): void;
}

const option = ({ words }: Screen, named: Named | undefined, how: Option) =>
  html`<label class="option">
    <input
      type=${how.radio ? 'radio' : 'checkbox'}
      name=${how.radio ?? nothing}
      .checked=${live(how.isOn)}
      @change=${() => how.choose()}
    />
    ${how.picture}
    <span class="grow"
      ><b>${words.text(named?.name)}</b> <span class="muted">${words.text(named?.description)}</span></span
    >
  </label>`;

const group = (title: string, body: unknown, description = '') =>
  html`<fieldset .style=${`--count: ${Array.isArray(body) ? body.length : 2}`}>
    <legend><h3>${title}</h3></legend>
    <p class="muted" ?hidden=${!description}>${description}</p>
    <div class="options">${body}</div>
  </fieldset>`;

function setting(
  screen: Screen,
  id: string,
  chosen: number | undefined,
  set: (value: number) => void,
): unknown {
  const { game, words } = screen;
  const variable = game.content.variables[id];
  if (!variable) return nothing;
  const { choices, min, max, step, start, description } = variable;
  const [name, value] = [words.name(variable, id), chosen ?? start];
  const body =
    choices.length > 0
      ? choices.map((choice) =>
          option(screen, choice, {
            radio: id,
            isOn: choice.value === value,
            choose: () => set(choice.value),
          }),
        )
      : html`<div class="row range">
          <input
            class="grow"
            type="range"
            aria-label=${name}
            min=${min}
            max=${max}
            step=${step}
            .value=${String(value)}
            @input=${(event: Event) => set(Number(valueOf(event)))}
          />
          <output>${figure(value)}</output>
        </div>`;
  return group(name, body, words.text(description));
}

/** Choices in a line of words. It is empty for a campaign's own. */
export function choicesText({ game, words }: Screen, { keeper, mutators, settings }: Choices): string {
  const { keepers, rewards, variables } = game.content;
  return [
    ...(keeper ? [words.name(keepers[keeper], keeper)] : []),
    ...Object.entries(settings).map(([id, value]) =>
      words.say('setting-value', {
        name: words.name(variables[id], id),
        value: valueText(words, variables[id], value),
      }),
    ),
    ...mutators.map((id) => words.name(rewards[id], id)),
  ].join(' · ');
}

/** The choice of a Keeper, settings and mutators before a run. */
export function newRunDialog(shell: Shell, run: NewRun): TemplateResult {
  const { game, words } = shell;
  const { campaign, choices, unknown } = run;
  const options = runOptionsOf(game.content, campaign);
  const change = (changes: Partial<Choices>) =>
    (run.choices = offeredChoices(game, campaign, { ...run.choices, ...changes }));
  const keepers = options.keepers.map((id, index) =>
    option(shell, game.content.keepers[id], {
      radio: 'keeper',
      picture: icon(game, game.content.keepers[id]),
      isOn: choices.keeper ? id === choices.keeper : index === 0,
      choose: () => change({ keeper: id }),
    }),
  );
  const toggled = (id: string, { mutators } = run.choices) =>
    mutators.includes(id) ? mutators.filter((other) => other !== id) : [...mutators, id];
  const mutators = options.mutators.map((id) =>
    option(shell, game.content.rewards[id], {
      picture: icon(game, game.content.rewards[id]),
      isOn: choices.mutators.includes(id),
      choose: () => change({ mutators: toggled(id) }),
    }),
  );
  const settings = options.settings.map((id) =>
    setting(shell, id, choices.settings[id], (value) =>
      change({ settings: { ...run.choices.settings, [id]: value } }),
    ),
  );
  const today = dailySeed(new Date());
  const daily = option(
    shell,
    { name: { en: words.say('daily') }, description: { en: words.say('daily-about', { seed: today }) } },
    { isOn: shell.seed === today, choose: () => (shell.seed = shell.seed === today ? '' : today) },
  );
  const close = () => shell.closeDialog();
  return dialog(
    words.say('new-run-of', { name: game.content.campaigns[campaign]?.name }),
    close,
    html`${unknown.length > 0 ? html`<p class="danger" role="alert">${words.say('seed-unknown', { names: unknown.join(', ') })}</p>` : nothing}
      ${keepers.length > 1 ? group(words.say('choose-keeper'), keepers) : nothing}
      <div class="terms" ?hidden=${settings.length === 0}>${settings}</div>
      ${mutators.length > 0 ? group(words.say('mutators'), mutators) : nothing} ${daily}
      <div class="row starting">
        <button @click=${close}>${words.say('cancel')}</button>
        <button ?disabled=${!choicesCode(choices)} @click=${() => change(NO_CHOICES)}>
          ${words.say('reset')}
        </button>
        <button class="primary grow" @click=${() => shell.start(campaign, run.choices)}>
          ${words.say('start')}
        </button>
      </div>`,
  );
}
