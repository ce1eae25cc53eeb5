import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from './dialog.ts';

/** A field that narrows a list at each key. */
export const searchBox = (label: string, query: string, find: (query: string) => void): TemplateResult =>
  html`<input
    type="text"
    inputmode="search"
    maxlength="200"
    aria-label=${label}
    placeholder=${label}
    .value=${live(query)}
    @input=${(event: Event) => find(valueOf(event))}
  />`;
