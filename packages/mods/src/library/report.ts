import type { TextValues } from '@lairsmith/core';
import type { Diagnostic, Text } from '@lairsmith/packs';

/** What came of the player's last action: the name of a string, and its values. */
export interface Report {
  name: string;
  values?: TextValues;
  failed?: boolean;
  /** It sums up the reports that follow it. */
  isTotal?: boolean;
  errors?: readonly Diagnostic[];
  /** The browser's own words for a failure. */
  detail?: string;
  /** Takes the action back. */
  undo?: () => Promise<void>;
}

/** Says that a mod is new, or what it took the place of. */
export function addedReport(
  values: { name: Text | string; version: string; old: string | undefined },
  isOff = false,
): Report {
  if (values.old === undefined) return { name: 'mod-added', values };
  const name = values.old === values.version ? 'mod-replaced' : 'mod-updated';
  return { name: isOff ? `${name}-off` : name, values };
}

/** Says that a change has left a mod unable to load. */
export const leftOffReport = (name: Text | string): Report => ({
  name: 'mod-left-off',
  values: { name },
  failed: true,
});

/** Says that a file has errors. */
export const refusedReport = (file: string, errors?: readonly Diagnostic[]): Report => ({
  name: 'mod-refused',
  values: { file },
  errors,
  failed: true,
});
