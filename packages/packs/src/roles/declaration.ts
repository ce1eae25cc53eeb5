// What a game developer writes as `roles` in `defineKind`.

/** A field whose values stand on the canvas, with more said of it than its name. */
export interface MarkerDeclaration<Field extends string = string> {
  field: Field;
  /** What one of them is called, and so are a map's objects that become one. Unset, the field less its last "s". */
  name?: string;
  /** What the editor shows for the name. */
  label?: string;
  /** The full id of the sprite that the editor draws for it. */
  sprite?: string;
  /** One that is put on a solid tile turns that tile into floor. */
  opensWall?: boolean;
}

type Markers<Field extends string> = readonly (Field | MarkerDeclaration<Field>)[];

/** Which of a kind's fields the layout canvas, the map importers and the wave timeline work on. */
export interface Roles<Field extends string = string> {
  /** The tiles. It gives the kind the layout canvas and the map importers. */
  grid?: {
    /** A list of strings, with one character for each tile. */
    rows: Field;
    /** A record of references, from a character to its tile. */
    legend: Field;
    /** A number field that holds a tile's width in pixels, or that width itself. */
    tileSize: Field | number;
    /** The size in tiles that a new level is offered. Unset, the one that most levels have. */
    size?: { width: number; height: number };
    /** The full id of the tile that a map's walls become. Unset, the first solid tile. */
    wall?: string;
    /** The full id of the tile that the rest of a map becomes. Unset, the first tile that is not solid. */
    floor?: string;
  };
  /** Each is an object with `x` and `y` in pixels, or a list of such. */
  points?: Markers<Field>;
  /** Each is a list of points in order: `'patrol'`, or `'spawns.route'` for one inside a point. */
  paths?: Markers<Field | `${Field}.${string}`>;
  /** Each is an object with `x`, `y`, `width` and `height` in pixels, or a list of such. */
  areas?: Markers<Field>;
  /** Each is a list of points that also have references, which name what stands there. */
  things?: Markers<Field>;
  /** With `groups`, it gives the kind the wave timeline. */
  waves?: {
    /** A list of objects. */
    list: Field;
    /** A wave's field: the seconds from the last spawn of the wave before. */
    delay?: string;
  };
  /** The timed groups of a wave. All but `list` and `points` name fields of a group. */
  groups?: {
    /** A wave's field: a list of objects. */
    list: string;
    /** The reference to who comes, or several of which a group holds one. */
    who: string | readonly string[];
    /** A number or a formula. */
    count: string;
    /** The seconds from the wave's start to the first. */
    delay: string;
    /** The seconds from one to the next. */
    interval: string;
    /** The id of the point that they come from. Each point has a lane. */
    at?: string;
    /** The kind and the field that hold those points, such as `'levels.spawns'`. */
    points?: string;
  };
}
