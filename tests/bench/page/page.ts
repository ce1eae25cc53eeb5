import { loadGame } from '@lair/host';
import { readZip } from '@lairsmith/packs';
import { loadView, Run } from '@lair/view';
import { Engine } from 'excalibur';
import { battle } from '../battle.ts';
import { startColliders } from './colliders.ts';
import { startMirrors } from './mirrors.ts';

const WARM_FRAMES = 70;
const FRAMES = 60;

// The baseline draws with WebGL. So must we, as on any machine with a graphics card, or the two would not compare.
const getParameter = Reflect.get(WebGL2RenderingContext.prototype, 'getParameter');
const UNMASKED_RENDERER = 0x9246;
WebGL2RenderingContext.prototype.getParameter = function (name) {
  return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name);
};

const canvas = document.querySelector('canvas')!;
const gameOf = async (zip: number[], units: number) =>
  loadGame([readZip(Uint8Array.from(zip), 'base'), battle(units).pack]);

/** Steps an engine by hand, and gives the milliseconds of each frame's update and drawing. */
async function measure(engine: Engine) {
  const clock = engine.debug.useTestClock();
  const taken = { update: [] as number[], draw: [] as number[] };
  for (let frame = 0; frame < WARM_FRAMES + FRAMES; frame++) {
    let [start, middle] = [performance.now(), 0];
    engine.once('predraw', () => (middle = performance.now()));
    clock.step(1000 / Math.min(60, engine.maxFps));
    taken.update.push(middle - start);
    taken.draw.push(performance.now() - middle);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { update: taken.update.slice(WARM_FRAMES), draw: taken.draw.slice(WARM_FRAMES) };
}

/** The product's own View and Run, at one tick a frame. */
async function ours(zip: number[], units: number) {
  const View = await loadView();
  const run = new Run(await gameOf(zip, units), battle(units).setup);
  const engine = await new Promise<Engine>((resolve) => {
    const view = new View(canvas, () => {
      run.step();
      resolve(Engine.useEngine());
    });
    view.show(run);
  });
  if (engine.maxFps !== Infinity) throw new Error('The game fell back on a 2D canvas.');
  return { ...(await measure(engine)), zoom: engine.currentScene.camera.zoom };
}

/** A baseline gets a ready bitmap, as ours makes for itself. */
async function bitmapOf(picture: string): Promise<string> {
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  const bitmap = Object.assign(document.createElement('canvas'), { width: 48, height: 48 });
  bitmap.getContext('2d')!.drawImage(image, 0, 0, 48, 48);
  return bitmap.toDataURL();
}

/** The baselines, at the zoom that ours chose. */
async function mirrors(zip: number[], picture: string, units: number, zoom: number) {
  const run = new Run(await gameOf(zip, units), battle(units).setup);
  return measure(
    await startMirrors({ canvasElement: canvas, units, picture: await bitmapOf(picture), zoom }, run),
  );
}

const colliders = async (picture: string, units: number, zoom: number) =>
  measure(await startColliders({ canvasElement: canvas, units, picture: await bitmapOf(picture), zoom }));

Object.assign(window, { bench: { ours, mirrors, colliders } });
