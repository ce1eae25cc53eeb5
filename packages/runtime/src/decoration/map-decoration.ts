import { isFields, type DecorationLayer } from '@lairsmith/packs';
import {
  Entity,
  GraphicsComponent,
  TransformComponent,
  type ExcaliburGraphicsContext,
  type TileMap,
} from 'excalibur';
import type { Graphics } from '../graphics.ts';
import { DecorationChunks } from './chunks.ts';

/** The `z` of the layers that lie over the units. */
const OVER_Z = 1000;

const isLayer = (item: unknown): item is DecorationLayer =>
  isFields(item) && ['over', 'hidden', 'offset', 'sprites', 'rows', 'stamps'].every((key) => key in item);

/** Draws a level's decoration with its tile map: on the tiles, and over the actors. */
export class MapDecoration {
  readonly #under = new DecorationChunks(['under', 'lights']);
  readonly #over = new DecorationChunks(['over']);
  #canopy: Entity | undefined;
  #seconds = 0;
  /** Device pixels to one of the map: on screen, and in the chunks. */
  #scale = 0;
  #density = 0;

  constructor(
    private readonly map: TileMap,
    private readonly rows: readonly string[],
    private readonly graphics: Graphics,
  ) {
    map.on('postupdate', ({ elapsed }) => void (this.#seconds += elapsed / 1000));
    // Not its event `postdraw`, which comes twice in a frame.
    const look = map.get(GraphicsComponent);
    const drawTiles = look.onPostDraw;
    look.onPostDraw = (context, elapsed) => {
      drawTiles?.(context, elapsed);
      this.#measure();
      this.#draw(context, this.#under);
    };
  }

  /** Takes a level's field `decoration`. One that the game has declared for itself is passed over. */
  show(decoration: unknown): void {
    const { map, rows, graphics } = this;
    const source = {
      width: map.columns,
      height: map.rows,
      tileSize: map.tileWidth,
      rows,
      layers: Array.isArray(decoration) ? decoration.filter(isLayer) : [],
      sheetOf: (id: string | undefined) => graphics.sheetOf(id),
      edition: graphics.edition,
    };
    this.#under.use(source);
    this.#over.use(source);
    if (this.#canopy || !this.#over.painter.has('over')) return;
    const look = new GraphicsComponent({ onPostDraw: (context) => this.#draw(context, this.#over) });
    look.forceOnScreen = true;
    this.#canopy = new Entity([Object.assign(new TransformComponent(), { z: OVER_Z }), look], 'decoration');
    map.addChild(this.#canopy);
  }

  /** While the camera zooms, the chunks are stretched. They are painted anew once it rests. */
  #measure(): void {
    const { scene, scale } = this.map;
    const onScreen = scene ? scene.camera.zoom * scene.engine.pixelRatio * scale.x : 0;
    if (onScreen === this.#scale || this.#density === 0) this.#density = onScreen;
    this.#scale = onScreen;
  }

  #draw(context: ExcaliburGraphicsContext, chunks: DecorationChunks): void {
    const { scene, pos, scale } = this.map;
    if (!scene || !(this.#density > 0)) return;
    const { screen } = scene.engine;
    const { left, top, right, bottom } = screen.getWorldBounds();
    const bounds = {
      left: (left - pos.x) / scale.x,
      top: (top - pos.y) / scale.y,
      right: (right - pos.x) / scale.x,
      bottom: (bottom - pos.y) / scale.y,
    };
    // Chunks that start between two pixels of the screen would be blurred, with seams between them.
    const toWhole = (edge: number) => edge - Math.round(edge * this.#scale) / this.#scale;
    const [x, y] = [toWhole(bounds.left), toWhole(bounds.top)];
    chunks.draw(
      { bounds, density: this.#density, seconds: this.#seconds },
      (page, across, down, width, height) =>
        context.drawImage(page, 0, 0, page.width, page.height, x + across, y + down, width, height),
    );
  }
}
