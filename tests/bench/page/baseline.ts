import { DisplayMode, Engine, ImageSource, vec, type Sprite } from 'excalibur';
import { sideFor } from '../battle.ts';

/** What a baseline is started with. */
export interface Stage {
  canvasElement: HTMLCanvasElement;
  units: number;
  picture: string;
  zoom: number;
}

/** Starts an engine that looks at the middle of the field, once `fill` has added its Actors. */
export async function startBaseline(
  { canvasElement, units, picture, zoom }: Stage,
  physics: boolean,
  fill: (engine: Engine, sprite: Sprite) => void,
): Promise<Engine> {
  const engine = new Engine({
    canvasElement,
    displayMode: DisplayMode.FillContainer,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    physics,
  });
  const image = new ImageSource(picture);
  await image.load();
  fill(engine, image.toSprite({ destSize: { width: 24, height: 24 } }));
  await engine.start();
  engine.currentScene.camera.pos = vec(sideFor(units) * 12.5, sideFor(units) * 12.5);
  engine.currentScene.camera.zoom = zoom;
  return engine;
}
