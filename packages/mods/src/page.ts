// The page of `lairsmith build` and `lairsmith dev` for any game. `<html data-game>` names the game's module.
import type { Game } from '@lairsmith/core';
import './lairsmith-site.ts';
import { siteFile } from './site-file.ts';

const site = document.querySelector('lairsmith-site')!;
const address = siteFile(document.documentElement.dataset.game ?? '');

import(/* @vite-ignore */ address).then(
  ({ default: game }: { default: Game }) => {
    document.title = site.heading || (game.name ?? document.title);
    site.game = game;
  },
  (error: unknown) => (site.failure = String(error)),
);
