import { inputOf } from './panel.ts';

/** Notes, on an `input` or `change` event, whether a control holds text that has yet to reach a file. */
export function noteTyping(event: Event): void {
  inputOf(event).toggleAttribute('data-typing', event.type === 'input');
}

/** Confirms what is being typed inside an element, as leaving the control would. */
export function confirmTyping(within: ParentNode): void {
  // Not `:focus`, which matches nothing while the window is in the background.
  const control = document.activeElement;
  if (control?.matches('[data-typing]') && within.contains(control))
    control.dispatchEvent(new Event('change'));
}
