export * from './format.ts';
export * from './solver.ts';
