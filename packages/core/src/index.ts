export * from './public.ts';
export { asModule, scriptTypesOf, typeNameOf, view, type Call } from '@lairsmith/sandbox';
export type { Json, ParamsOf, PluginOf, WorldOf } from './family.ts';
export { barChart, brief, type Bar } from './bar-chart.ts';
export { escapeMarkup } from './escape-markup.ts';
export { fingerprint, hashText } from './hash.ts';
export { canReplace, reloadData } from './load.ts';
export { bareName, fill, inLanguage, namesakes, PLACEHOLDER, type TextValues } from './text.ts';
export { uniqueName } from './unique-name.ts';
export { createRegistry } from './registry.ts';
export { checkGame, type ConfigProblem } from './check-game.ts';
export type {
  EditorCommand,
  EditorImporter,
  EditorOverlay,
  EditorPanel,
  EditorPlanner,
  EditorView,
} from './editor.ts';
export type { CommandTools } from './commands.ts';
export { animationOf, frameOf, joinMask, tileFrameOf } from './media/frames.ts';
export { checkSound, soundFields, type SoundDefinition } from './media/sounds.ts';
export { animationsField, checkSprite, spriteFields, type SpriteDefinition } from './media/sprites.ts';
