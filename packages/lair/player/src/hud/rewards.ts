import { html, nothing, type TemplateResult } from 'lit';
import { icon, type PlayScreen } from '../screens/parts.ts';

function taken({ game, words, play }: PlayScreen) {
  const { rewards } = play.run.world.run;
  return [...new Set(rewards)].map((id) => {
    const reward = game.content.rewards[id];
    const count = rewards.filter((other) => other === id).length;
    return {
      picture: icon(game, reward),
      name: words.name(reward, id),
      description: words.text(reward?.description),
      times: count > 1 ? `×${count}` : nothing,
    };
  });
}

/** The rewards taken, as a row of pictures. */
export function rewardIcons(screen: PlayScreen): TemplateResult {
  const items = taken(screen).map(({ picture, name, description, times }) => {
    const label = `${name}: ${description}`;
    return html`<li title=${label} aria-label=${label}>${picture}${times}</li>`;
  });
  return html`<ul class="row taken" ?hidden=${items.length === 0}>
    ${items}
  </ul>`;
}

/** The rewards taken, each with what it does: a finger or a key cannot hover over a picture. */
export function rewardList(screen: PlayScreen): TemplateResult | typeof nothing {
  const items = taken(screen).map(
    ({ picture, name, description, times }) =>
      html`<li class="row">
        ${picture}
        <p class="grow"><b class="gold">${name} ${times}</b> ${description}</p>
      </li>`,
  );
  if (items.length === 0) return nothing;
  return html`<ul class="card stack tight" aria-label=${screen.words.say('kind-rewards')}>
    ${items}
  </ul>`;
}
