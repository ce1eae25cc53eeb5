import { realpathSync } from 'node:fs';
import path from 'node:path';
import { validatorsSource } from '@lairsmith/packs';
import type { Plugin } from 'vite';
import type { Project } from './project.ts';

const MODULE = 'virtual:lairsmith-validators';
const RESOLVED = `\0${MODULE}`;

/** The hooks that give a built game ajv's validators, compiled ahead so that its page needs neither ajv nor `eval`. */
export const compiledValidators = (current: () => Project | undefined) =>
  ({
    resolveId: (id: string) => (id === MODULE ? RESOLVED : undefined),
    load: (id: string) => (id === RESOLVED ? validatorsSource(current()?.game.kinds ?? []) : undefined),
    transform: (code: string, id: string) => {
      const config = current()?.config;
      if (config === undefined || path.normalize(id) !== realpathSync(config)) return undefined;
      // The config imports itself at its end, so that none of its lines moves, however it words its export.
      const end = `import __game from ${JSON.stringify(id)};
import { validators as __validators } from '${MODULE}';
Reflect.set(__game, 'validators', __validators);`;
      return { code: `${code}\n;${end}\n`, map: null };
    },
  }) satisfies Partial<Plugin>;
