import lairsmith from 'lairsmith/vite';
import { defineConfig } from 'vite';

// To play with the sample mod while you work on it: lairsmith({ packs: ['mods/moths'] })
export default defineConfig({ base: './', plugins: [lairsmith()] });
