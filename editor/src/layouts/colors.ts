/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** The least difference in brightness at which a wall shows against a floor, of 255. */
const LEAST_CONTRAST = 45;

const brightnessOf = ([red, green, blue]: Rgb) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** A color as a canvas takes it. */
export const cssColor = (color: Rgb): string => `rgb(${color.map(Math.round).join(' ')})`;

/** A color, made lighter or darker if it would be lost against another. */
export function standingOut(color: Rgb, against: Rgb): Rgb {
  const [own, other] = [brightnessOf(color), brightnessOf(against)];
  if (Math.abs(own - other) >= LEAST_CONTRAST) return color;
  const by = other + (other < 100 ? LEAST_CONTRAST : -LEAST_CONTRAST) - own;
  return [color[0] + by, color[1] + by, color[2] + by];
}
