import { noChange } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';

class Typed extends Directive {
  render(_text: string, _means: (typed: string) => boolean): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [text, means]: Parameters<this['render']>): typeof noChange {
    const input = element as HTMLInputElement;
    const isBeingTyped =
      input === document.activeElement && (input.hasAttribute('data-typing') || means(input.value));
    if (!isBeingTyped && input.value !== text) input.value = text;
    return noChange;
  }
}

/** Shows a text in an input, but leaves what the user is typing there while it `means` the same: `1.` for `1`. */
export const typed = directive(Typed);
