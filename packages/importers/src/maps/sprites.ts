import {
  fittingFrames,
  MOST_FRAMES_ACROSS,
  paceOf,
  SLICING_KEYS,
  slicingOf,
  type PixelSize,
  type Slicing,
} from '@lairsmith/core';
import { encodeText, equal } from '@lairsmith/packs';
import { stemOf } from '../beside.ts';
import { pictureAt, withColorClear, type Picture, type ReadPicture } from '../pictures/png.ts';
import type { ImportedSprite, SpriteWriter } from '../pictures/sprite-writer.ts';
import { ImportError } from '../result.ts';
import type { Sheet } from './art.ts';
import { freeId, importedId } from './names.ts';

/** What a cell or a stamp says to show one frame of a sheet. */
export interface Shown {
  /** Its bare name. */
  sprite: string;
  frame?: number;
  animation?: string;
}

interface Entry {
  /** What a layout remembers it by. */
  source: string;
  key: string;
  slicing: Slicing;
  size?: PixelSize;
  /** Unset for a sprite that an earlier import made, and whose picture is not at hand now. */
  fresh?: Omit<ImportedSprite, 'animations'>;
  animations: ImportedSprite['animations'];
  isUsed?: boolean;
}

function slicingFor({ path, grid, region }: Sheet, picture: PixelSize): Slicing {
  const whole = { columns: 1, rows: 1 };
  const refuse = (why: string) =>
    new ImportError(`The image "${path}" is ${picture.width} × ${picture.height} pixels, ${why}.`);
  if (region) {
    const { x, y, width, height } = region;
    if (Math.min(x, y, width - 1, height - 1) < 0 || x + width > picture.width || y + height > picture.height)
      throw refuse('and lacks the part that the map shows');
    return width === picture.width && height === picture.height ? whole : { ...whole, frames: [region] };
  }
  if (!grid) return whole;
  const { columns, rows } = fittingFrames(grid, picture);
  if (!(Math.min(columns, rows) >= 1) || Math.min(grid.margin, grid.spacing) < 0)
    throw refuse('which holds none of its tiles');
  if (Math.max(columns, rows) > MOST_FRAMES_ACROSS)
    throw refuse(`which is over ${MOST_FRAMES_ACROSS} tiles across or down`);
  return slicingOf(grid, picture);
}

/** The sprites that a map's pictures become. Those that nothing shows in the end are not written. */
export class MapSprites {
  /** Sentences on the pictures that could not be used as they are. */
  readonly troubles = new Set<string>();
  readonly #pictures = new Map<string, Promise<Picture>>();
  readonly #byLook = new Map<string, Entry | undefined>();
  readonly #bySheet = new Map<Sheet, Entry | undefined>();
  readonly #sources = new Set<string>();

  constructor(
    private readonly writer: SpriteWriter,
    private readonly read: ReadPicture | undefined,
    /** The sprite that earlier imports of the map made of each source. */
    private readonly earlier: ReadonlyMap<string, string>,
    private readonly pixelated: boolean,
  ) {}

  /** Reads the picture of a sheet, once. */
  async load(sheet: Sheet): Promise<void> {
    const look = JSON.stringify([sheet.path, sheet.grid, sheet.region, sheet.transparent]);
    if (!this.#byLook.has(look)) this.#byLook.set(look, await this.#entryFor(sheet));
    this.#bySheet.set(sheet, this.#byLook.get(look));
  }

  /** Whether a loaded sheet has a sprite. */
  has(sheet: Sheet): boolean {
    return this.#bySheet.get(sheet) !== undefined;
  }

  /** The size of a loaded sheet's picture. */
  sizeOf(sheet: Sheet): PixelSize | undefined {
    return this.#bySheet.get(sheet)?.size;
  }

  /** How to show a frame of a loaded sheet. Nothing, if the picture has no such frame. */
  show(sheet: Sheet, number: number): Shown | undefined {
    const entry = this.#bySheet.get(sheet);
    if (!entry) return undefined;
    const { columns, rows } = entry.slicing;
    // The picture may have grown wider since the map was painted.
    const across = sheet.grid?.columns ?? columns;
    const frameOf = (one: number) =>
      Number.isInteger(one) && one >= 0 && one % across < columns && one / across < rows
        ? Math.floor(one / across) * columns + (one % across)
        : undefined;
    const [frame, steps] = [frameOf(number), sheet.animations?.get(number)];
    if (frame === undefined) return undefined;
    entry.isUsed = true;
    const frames = steps?.flatMap((step) => frameOf(step.frame) ?? []);
    const animation = `tile-${frame}`;
    const canPlay = entry.fresh ?? this.writer.find(entry.key)?.animations[animation];
    if (!steps || frames?.length !== steps.length || !canPlay) return { sprite: entry.key, frame };
    entry.animations[animation] ??= { frames, ...paceOf(steps.map(({ seconds }) => seconds)) };
    return { sprite: entry.key, animation };
  }

  /** The sprite of a flat color, given as `#rrggbb`. */
  color(color: string): Shown {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><path d="M0 0h1v1H0z" fill="${color}"/></svg>\n`;
    const fresh = {
      bytes: encodeText(svg),
      extension: 'svg',
      slicing: { columns: 1, rows: 1 },
      pixelated: true,
    } as const;
    const entry =
      this.#byLook.get(color) ?? this.#named(color, `color-${color.slice(1).toLowerCase()}`, fresh);
    this.#byLook.set(color, Object.assign(entry, { isUsed: true }));
    return { sprite: entry.key, frame: 0 };
  }

  /** The sprite of each source, among some sprites. */
  sourcesOf(keys: ReadonlySet<string>): Record<string, string> {
    const entries = [...this.#byLook.values()].flatMap((entry) =>
      entry && keys.has(entry.key) ? entry : [],
    );
    return Object.fromEntries(entries.map(({ source, key }) => [source, key]));
  }

  /** Writes the sprites that are shown, and says so. */
  write(): string[] {
    const used = [...this.#byLook.values()].flatMap((entry) => (entry?.isUsed ? entry : []));
    const byKey = new Map<string, Entry>();
    // Two files may hold the same picture.
    for (const entry of used)
      byKey.set(entry.key, {
        ...entry,
        animations: { ...byKey.get(entry.key)?.animations, ...entry.animations },
      });
    return [...byKey.values()].flatMap(({ key, fresh, animations, source }) =>
      fresh ? this.writer.write(key, { ...fresh, animations }, source) : [],
    );
  }

  #named(source: string, liked: string, fresh: NonNullable<Entry['fresh']>): Entry {
    const known = this.earlier.get(source);
    const old = known === undefined ? undefined : this.writer.find(known);
    // Other layouts and tiles may name its frames, whose numbers only more rows leave as they are.
    const isFree =
      known !== undefined &&
      old &&
      SLICING_KEYS.every((one) => one === 'rows' || equal(old[one], fresh.slicing[one])) &&
      ![...this.#byLook.values()].some((other) => other?.key === known);
    const key = isFree ? known : (this.writer.findSame(fresh) ?? this.writer.freeKey(liked));
    return { source, key, slicing: fresh.slicing, fresh, animations: {} };
  }

  async #entryFor(sheet: Sheet): Promise<Entry | undefined> {
    const { path, transparent } = sheet;
    const source = freeId(path, (taken) => this.#sources.has(taken));
    this.#sources.add(source);
    if (!this.#pictures.has(path)) this.#pictures.set(path, pictureAt(path, this.read));
    try {
      const picture = await this.#pictures.get(path)!;
      const cleared = transparent === undefined ? picture : withColorClear(picture, transparent);
      if (!cleared)
        this.troubles.add(
          `Left out the transparent color of "${path}". Save the image with real transparency.`,
        );
      const fresh = {
        bytes: (cleared ?? picture).bytes,
        extension: 'png',
        slicing: slicingFor(sheet, picture),
        pixelated: this.pixelated,
      } as const;
      return { ...this.#named(source, importedId(stemOf(path), 'tiles'), fresh), size: picture };
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const key = this.earlier.get(source) ?? '';
      const old = this.writer.find(key);
      this.troubles.add(
        `${error.message} ${old ? `The sprite "${key}" stays as the last import made it.` : 'What it shows is left out.'}`,
      );
      return old && { source, key, slicing: old, size: await this.writer.sizeOf(old), animations: {} };
    }
  }
}
