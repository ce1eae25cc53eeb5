import { createEngine, disposeEngine, LiveContent } from 'lairsmith/runtime';

/** Shows the level at half its size, from the top left corner of the canvas. */
export default async function mount(parent, loaded) {
  const live = new LiveContent(loaded);
  await live.load();
  const engine = createEngine(parent, { displayMode: 'Fixed', width: 320, height: 320 });
  await engine.start();
  const scene = engine.currentScene;
  Object.assign(scene.camera, { x: 320, y: 320, zoom: 0.5 });
  live.showTileMap(scene, ({ levels }) => levels['mod:sampler']);
  return { swap: (next) => live.swap(next), dispose: () => disposeEngine(engine) };
}
