import { barChart, type Bar } from '@lairsmith/core';
import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

/** A small bar chart under its title. */
export const plot = (title: string, bars: readonly Bar[]): TemplateResult =>
  html`<figure class="plot">
    <figcaption>${title}</figcaption>
    ${unsafeHTML(barChart(title, bars))}
  </figure>`;
