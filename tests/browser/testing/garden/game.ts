import type { LoadedGame, Mount } from 'lairsmith';
import { growth, type kinds } from './kinds.ts';

let starts = 0;

const mount: Mount<typeof kinds> = (parent, first) => {
  const output = parent.appendChild(document.createElement('output'));
  const start = ++starts;
  let [loaded, shown]: [LoadedGame<typeof kinds>, string] = [first, 'core:fern'];
  const draw = () => {
    const plant = loaded.content.plants[shown];
    if (plant?.height === 13) throw new RangeError('No plant is 13 high.');
    const grown = plant?.growth && loaded.createRegistry().call(growth, plant.growth, undefined, undefined);
    output.textContent = `Start ${start}: ${shown} is ${(plant?.height ?? 0) + (grown?.by ?? 0)}`;
  };
  const timer = setInterval(draw, 50);
  return {
    swap(next) {
      loaded = next;
    },
    show(kind, id) {
      if (kind === 'plants') shown = id;
    },
    dispose: () => clearInterval(timer),
  };
};

export default mount;
