import { GUEST_OPTIONS, hasGraphicsCard } from '@lairsmith/runtime';
import { Color, DisplayMode, Engine, PointerSystem, type ExcaliburGraphicsContext } from 'excalibur';
import { INK } from './pictures/stamps.ts';

/** Starts Excalibur on a canvas that fills its parent, where `draw` draws everything under the camera. It calls `lost` when the graphics card drops the canvas. */
export function startEngine(
  canvasElement: HTMLCanvasElement,
  update: () => void,
  draw: (context: ExcaliburGraphicsContext) => void,
  lost: () => void,
): Engine {
  const accelerated = hasGraphicsCard();
  const engine = new Engine({
    canvasElement,
    displayMode: DisplayMode.FillContainer,
    backgroundColor: Color.fromHex(INK),
    maxFps: accelerated ? Infinity : 30,
    pixelRatio: Math.min(2, devicePixelRatio),
    antialiasing: { nativeContextAntialiasing: !accelerated, multiSampleAntialiasing: false },
    // The pass is already in order, and sorting would copy every call.
    useDrawSorting: false,
    handleContextLost: lost,
    physics: false,
    ...GUEST_OPTIONS,
  });
  // A 2D canvas comes back by itself, but the pictures that were painted for it do not.
  canvasElement.addEventListener('contextrestored', lost);
  // Excalibur listens on the window. A game beside a text editor must hear only its own element.
  engine.input.setEnabled(false);
  engine.input.pointers.detach();
  // Its pointer system measures the canvas in every frame, which forces the layout of the page around it.
  const { currentScene: scene } = engine;
  scene.once('activate', () => scene.input.pointers.detach());
  const pointerSystem = scene.world.get(PointerSystem);
  if (pointerSystem) scene.world.remove(pointerSystem);
  engine.on('postdraw', ({ ctx: context }) => {
    context.save();
    scene.camera.draw(context);
    draw(context);
    context.restore();
  });
  engine.on('preupdate', update);
  // Excalibur calls this as a method, which `reportError` itself refuses.
  engine.onFatalException = (error) => reportError(error);
  void engine.start();
  return engine;
}

/** Gives a function that makes the browser's next frame one of the engine's, which a capped rate might leave out. */
export function hurrier({ clock, maxFps }: Pick<Engine, 'clock' | 'maxFps'>): () => void {
  let ahead = 0;
  clock.now = () => performance.now() + ahead;
  return () => void (ahead += 1000 / maxFps);
}
