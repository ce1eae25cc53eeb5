export * from './public.ts';
export { isFields } from './values.ts';
