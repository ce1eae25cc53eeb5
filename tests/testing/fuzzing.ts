import fc from 'fast-check';

// `npm run fuzz` sets these: every property then runs on many more inputs, from a seed that it prints on failure.
const scale = Number(process.env.LAIRSMITH_FUZZ ?? 1);
const seed = Number(process.env.LAIRSMITH_SEED ?? 1);

fc.configureGlobal({ seed, numRuns: 100 * scale });
