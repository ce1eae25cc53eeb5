import { LairsmithSite } from 'lairsmith/mods';
import { sources } from 'virtual:lairsmith-packs';
import game from '../lairsmith.config.ts';

// The game with a mod manager round it. `site` is what players' mods are stored under.
const site = Object.assign(new LairsmithSite(), { site: 'garden-patrol', game, shipped: sources });
document.body.append(site);

// An edited pack goes into the running game, with no reload of the page.
import.meta.hot?.accept('virtual:lairsmith-packs', (next) => {
  if (next) site.shipped = next.sources as typeof sources;
});
