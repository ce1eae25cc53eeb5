import { html, nothing, type TemplateResult } from 'lit';
import { icon, type Icon } from './icons.ts';

interface ButtonOptions {
  /** Makes it a switch. */
  pressed?: boolean;
  disabled?: boolean;
  /** Its shortcut, for the tooltip. */
  keys?: string;
  /** Shows the label beside the icon. */
  labeled?: boolean;
  primary?: boolean;
  /** Takes a double click as one, for a button whose place the next item's takes. */
  once?: boolean;
}

/** A button with an icon. Its label is always there for tooltips and screen readers. */
export const button = (
  name: Icon,
  label: string,
  run: () => unknown,
  options: ButtonOptions = {},
): TemplateResult =>
  html`<button
    type="button"
    class=${options.primary ? 'primary' : options.labeled ? '' : 'bare'}
    aria-label=${label}
    title=${options.keys ? `${label} (${options.keys})` : label}
    aria-pressed=${options.pressed ?? nothing}
    ?disabled=${options.disabled}
    @click=${({ detail }: MouseEvent) => (options.once && detail > 1) || run()}
  >
    ${icon(name)}${options.labeled || options.primary ? html`<span>${label}</span>` : nothing}
  </button>`;

/** A row of choices of which one is current. */
export const tabs = <Tab extends { label: string }>(
  label: string,
  all: readonly Tab[],
  current: Tab | undefined,
  choose: (tab: Tab) => void,
  badge: (tab: Tab) => unknown = () => nothing,
): TemplateResult =>
  html`<div class="tabs" role="tablist" aria-label=${label}>
    ${all.map(
      (tab) =>
        html`<button role="tab" aria-selected=${tab === current} @click=${() => choose(tab)}>
          ${tab.label}${badge(tab)}
        </button>`,
    )}
  </div>`;
