export { importSheet, type SheetImport } from './aseprite/importing.ts';
export { importMap, type MapImport } from './maps/importing.ts';
export { MOST_IMPORT_BYTES, readMap, type GameMap } from './maps/reading.ts';
export type { Import } from './result.ts';
export { exportTable } from './tables/exporting.ts';
export { importTable } from './tables/importing.ts';
export type { Target } from './target.ts';
export { isUnicode, USUAL_ENCODING } from './tables/encoding.ts';
export { isSheetFile } from './aseprite/recognizing.ts';
