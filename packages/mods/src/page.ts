// The page of `lairsmith build` and `lairsmith dev` for any game. `<html data-game>` names the game's module.
import type { Game } from '@lairsmith/core';
import './lairsmith-site.ts';

const site = document.querySelector('lairsmith-site')!;
const address = new URL(document.documentElement.dataset.game ?? '', location.href).href;

import(/* @vite-ignore */ address).then(
  ({ default: game }: { default: Game }) => {
    document.title = game.name ?? document.title;
    site.game = game;
  },
  (error: unknown) => (site.failure = String(error)),
);
