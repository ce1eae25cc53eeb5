export * from './public.ts';
export { encodingOf } from './text/encoding.ts';
export { equal, isFields } from './values.ts';
