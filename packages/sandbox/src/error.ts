import type { Diagnostic } from '@lairsmith/packs';

/** A pack's script threw or overran during a run. It passes out of the plugin's call, and the game should pause. */
export class ScriptError extends Error {
  readonly diagnostic: Diagnostic;

  /** The editor and a game's bundle each have a copy of this class, and either may catch what the other threw. */
  static override [Symbol.hasInstance](value: unknown): value is ScriptError {
    return value instanceof Error && value.name === 'ScriptError' && 'diagnostic' in value;
  }

  constructor(fault: Omit<Diagnostic, 'severity' | 'code'>) {
    super(`${fault.pack}/${fault.file}:${fault.line}: ${fault.message}`);
    this.name = 'ScriptError';
    this.diagnostic = { severity: 'error', code: 'script-error', ...fault };
  }
}
