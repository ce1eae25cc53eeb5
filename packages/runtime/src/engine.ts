import { DisplayMode, Engine, Flags, type EngineOptions } from 'excalibur';

let accelerated: boolean | undefined;

/** Without a graphics card, a 2D canvas is several times faster than WebGL done in software. */
function probe(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe/i.test(renderer);
}

/** Whether Excalibur draws with WebGL here. If not, asking sets it to use a 2D canvas. */
export function hasGraphicsCard(): boolean {
  if (accelerated === undefined && !(accelerated = probe())) Flags.useCanvasGraphicsContext();
  return accelerated!;
}

/** What suits a game that shares its page. */
export const GUEST_OPTIONS = {
  grabWindowFocus: false,
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
  suppressMinimumBrowserFeatureDetection: true,
} satisfies EngineOptions;

/**
 * Makes an Excalibur engine that can share its page, as it must in the editor. It fits its parent, hears keys only
 * while it has the focus, and reports what the game throws as an error of the page.
 */
export function createEngine(parent: HTMLElement, options: EngineOptions = {}): Engine {
  // Excalibur sizes the canvas by the element round it, and must not have that follow the canvas in turn.
  const frame = parent.appendChild(document.createElement('div'));
  const canvasElement = frame.appendChild(Object.assign(document.createElement('canvas'), { tabIndex: 0 }));
  Object.assign(frame.style, {
    display: 'grid',
    // Without a track of the frame's own size, a canvas that fills it keeps its old shape as it grows.
    gridTemplate: '100% / 100%',
    placeItems: 'center',
    width: '100%',
    height: '100%',
    contain: 'strict',
  });
  canvasElement.style.outline = 'none';
  canvasElement.addEventListener('pointerdown', () => canvasElement.focus());
  const engine = new Engine({
    ...GUEST_OPTIONS,
    displayMode: DisplayMode.FitContainer,
    maxFps: hasGraphicsCard() ? Infinity : 30,
    global: canvasElement,
    ...options,
    canvasElement,
  });
  // Excalibur calls this as a method, which `reportError` itself refuses.
  engine.onFatalException = (error) => reportError(error);
  return engine;
}

/** Ends an engine, and takes out of the page what `createEngine` put there. */
export function disposeEngine(engine: Engine): void {
  const frame = engine.canvas.parentElement;
  engine.dispose();
  frame?.remove();
}
