import type { TemplateResult } from 'lit';
import { button } from './buttons.ts';
import type { Icon } from './icons.ts';

/** Something that can be done. It is in the palette, and by its keys and icon also a shortcut and a button. */
export interface Command {
  label: string;
  /** Such as `B`, `Delete` or `Ctrl+Shift+Z`. Ctrl stands for Cmd too. */
  keys?: readonly string[];
  icon?: Icon;
  /** Its button shows the label too. */
  labeled?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  run(): unknown;
}

/** A view that adds commands for as long as it is open. */
export interface HasCommands {
  commands(): Command[];
}

/** A command's button. */
export const commandButton = (command: Command): TemplateResult =>
  button(command.icon ?? 'go', command.label, () => command.run(), { ...command, keys: command.keys?.[0] });

/** A key press, spelled as a command's keys are. */
export function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a keyboard with another alphabet, a letter key counts by where it lies.
  const letter = /^\P{ASCII}$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  const name = letter.length === 1 ? letter.toUpperCase() : letter;
  const isSymbol = name.length === 1 && !/[A-Z]/.test(name);
  // AltGr, which Windows reports as Ctrl+Alt, and a Mac's Option are how many keyboards reach `[` and `]`.
  if (altKey && !metaKey && isSymbol && !/[\d ]/.test(name)) return name;
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && !isSymbol && 'Shift', name]
    .filter(Boolean)
    .join('+');
}
