import { LitElement } from 'lit';

/** An element in the light DOM, which Monaco needs and which lets one style sheet serve all. */
export class PlainElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** The control that an event came from. */
export const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;
