import { actors } from './actors.ts';
import { adding } from './adding.ts';
import { art, sheet } from './art.ts';
import { catalog } from './catalog.ts';
import { editing } from './editing.ts';
import { reloads, tables, translating, typing } from './editor.ts';
import { importing } from './importing.ts';
import { jobs } from './jobs.ts';
import { loading } from './loading.ts';
import { mods, sandboxes } from './mods.ts';
import { painting } from './painting.ts';
import { release } from './release.ts';
import { headless, mazes, scaling, scripts, statuses } from './simulation.ts';
import { lineOf } from './table.ts';

const parts = {
  actors,
  scaling,
  mazes,
  editing,
  painting,
  loading,
  mods,
  sandboxes,
  importing,
  adding,
  art,
  sheet,
  typing,
  tables,
  translating,
  reloads,
  headless,
  jobs,
  scripts,
  statuses,
  release,
  catalog,
};

for await (const row of parts[process.argv[2] as keyof typeof parts]()) console.log(lineOf(row));
