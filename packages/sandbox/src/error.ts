import type { Diagnostic } from '@lairsmith/packs';

/** A pack's script threw or overran during a run. It passes out of the plugin's call, and the game should pause. */
export class ScriptError extends Error {
  readonly diagnostic: Diagnostic;

  constructor(fault: Omit<Diagnostic, 'severity' | 'code'>) {
    super(`${fault.pack}/${fault.file}:${fault.line}: ${fault.message}`);
    this.name = 'ScriptError';
    this.diagnostic = { severity: 'error', code: 'script-error', ...fault };
  }
}
