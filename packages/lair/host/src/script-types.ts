import { asModule, scriptTypesOf } from '@lairsmith/core';
import { lair } from './lair.ts';

/** The text of a .d.ts file that declares the module "lairsmith/plugin", for editors. */
export const scriptTypes: string = asModule(scriptTypesOf(lair));
