import declarations from '../../../../schemas/plugin.d.ts?raw';

/** The text of a .d.ts file that declares the module "lairsmith/plugin", for editors. */
export const scriptTypes = `declare module 'lairsmith/plugin' {\n${declarations.replace(/^(export )?declare /gm, '$1')}}\n`;
