import { inputOf, numberBox, wordsIn, type Session } from '@lairsmith/editor/toolkit';
import { asLair } from '@lair/host';
import { runOptionsOf } from '@lair/sim';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { offeredChoices, type RunChoices } from './choices.ts';
import { playtestOf } from './playtest.ts';

function dropDown(
  label: string,
  options: readonly [string, string][],
  current: string,
  take: (value: string) => void,
) {
  return html`<div>
    <span>${label}</span>
    <select aria-label=${label} @change=${(event: Event) => take(inputOf(event).value)}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === current)}>${name}</option>`)}
    </select>
  </div>`;
}

/** The controls for what the campaign lets a player choose: its Keeper, settings and mutators. */
export function runOptions(session: Session): unknown {
  const { library, loading } = session;
  const playtest = playtestOf(session);
  const { content } = asLair(loading.good);
  const campaign = playtest.choices.campaign ?? '';
  const offered = runOptionsOf(content, campaign);
  const { keeper = '', mutators = [], settings = {} } = offeredChoices(playtest.choices, content, campaign);
  const play = (choices: RunChoices) => void playtest.play(session, choices);
  const nameOf = (kind: string, id: string) => library.get(kind, id)?.name ?? id;

  const setting = (id: string) => {
    const { choices, start, min, max } = content.variables[id]!;
    const [label, value] = [nameOf('variables', id), settings[id] ?? start];
    const take = (chosen: number) => play({ settings: { ...settings, [id]: chosen } });
    if (choices.length === 0)
      return html`<label><span>${label}</span>${numberBox({ label, value, min, max, take })}</label>`;
    const options = choices.map((one): [string, string] => [String(one.value), wordsIn(one.name) ?? '']);
    return dropDown(label, options, String(value), (chosen) => take(Number(chosen)));
  };
  const mutator = (id: string) => {
    const isOn = mutators.includes(id);
    const flip = () => play({ mutators: isOn ? mutators.filter((one) => one !== id) : [...mutators, id] });
    return html`<label
      ><input type="checkbox" .checked=${live(isOn)} @change=${flip} />${nameOf('rewards', id)}</label
    >`;
  };
  const keepers = offered.keepers.map((id): [string, string] => [id, nameOf('keepers', id)]);
  return html`${keepers.length > 1 ? dropDown('Keeper', keepers, keeper, (id) => play({ keeper: id })) : nothing}
  ${offered.settings.map(setting)}
  ${offered.mutators.length > 0 ? html`<div class="mutators" role="group" aria-label="Mutators"><span>Mutators</span>${offered.mutators.map(mutator)}</div>` : nothing}`;
}
