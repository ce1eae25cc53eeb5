import { html, type TemplateResult } from 'lit';
import { inputOf } from './element.ts';
import { icon } from './icons.ts';

/** A box whose words narrow a list as they are typed. */
export const searchBox = (
  label: string,
  placeholder: string,
  take: (words: string) => void,
): TemplateResult =>
  html`<div class="search">
    ${icon('search')}
    <input
      type="search"
      aria-label=${label}
      placeholder=${placeholder}
      @input=${(event: Event) => take(inputOf(event).value)}
    />
  </div>`;
