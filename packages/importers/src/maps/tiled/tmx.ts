import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { ImportError } from '../../result.ts';
import { flagOf, textOf } from '../map.ts';

/** An element as the parser gives it when it keeps the order: its children under its name, its attributes under `:@`. */
type Element = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const nameOf = (element: Element) => Object.keys(element).find((key) => key !== ':@') ?? '';
const attributesOf = (element: Element | undefined) => (element?.[':@'] ?? {}) as Record<string, unknown>;

function childrenOf(element: Element | undefined, name?: string): Element[] {
  const children = element?.[nameOf(element)];
  return Array.isArray(children)
    ? (children as Element[]).filter((child) => !name || nameOf(child) === name)
    : [];
}

/** Cells are text, or in the oldest format one element each. */
const dataOf = (element: Element | undefined) =>
  childrenOf(element, '#text')[0]?.['#text'] ??
  childrenOf(element, 'tile').map((tile) => attributesOf(tile).gid ?? 0);

/** An element's custom properties. Text of several lines is a child, and so are the members of a class. */
const propertiesOf = (element: Element): { name?: unknown; value: unknown }[] =>
  childrenOf(childrenOf(element, 'properties')[0], 'property').map((property) => {
    const { name, type, value = childrenOf(property, '#text')[0]?.['#text'] } = attributesOf(property);
    if (type === 'class')
      return { name, value: Object.fromEntries(propertiesOf(property).map((one) => [one.name, one.value])) };
    const isNumber = type === 'int' || type === 'float';
    return { name, type, value: isNumber ? Number(value) : type === 'bool' ? flagOf(value) : value };
  });

const firstOf = (element: Element | undefined, name: string) => childrenOf(element, name)[0];

function objectOf(element: Element): object {
  const lines = ['polyline', 'polygon'].flatMap((shape) =>
    childrenOf(element, shape).map((line) => {
      const pairs = textOf(attributesOf(line).points).match(/\S+/g) ?? [];
      return [shape, pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }))] as const;
    }),
  );
  return {
    ...attributesOf(element),
    ...Object.fromEntries(lines),
    ...(firstOf(element, 'text') && { text: {} }),
    properties: propertiesOf(element),
  };
}

function imageOf(element: Element): object {
  const image = firstOf(element, 'image');
  const { source = image && '', width, height, trans } = attributesOf(image);
  return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
}

const tilesetOf = (element: Element): Record<string, unknown> => ({
  ...attributesOf(element),
  ...imageOf(element),
  tileoffset: attributesOf(firstOf(element, 'tileoffset')),
  tiles: childrenOf(element, 'tile').map((tile) => ({
    ...attributesOf(tile),
    ...imageOf(tile),
    properties: propertiesOf(tile),
    animation: childrenOf(firstOf(tile, 'animation'), 'frame').map(attributesOf),
  })),
});

function layersOf(parent: Element): unknown[] {
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(nameOf(element));
    const data = firstOf(element, 'data');
    if (!type) return [];
    return {
      ...attributesOf(element),
      ...attributesOf(data),
      ...imageOf(element),
      type,
      properties: propertiesOf(element),
      data: dataOf(data),
      chunks: childrenOf(data, 'chunk').map((chunk) => ({ ...attributesOf(chunk), data: dataOf(chunk) })),
      objects: childrenOf(element, 'object').map(objectOf),
      layers: layersOf(element),
    };
  });
}

/** Each of Tiled's files, by the name of its root. */
const ROOTS = {
  map: (map: Element) => ({
    ...attributesOf(map),
    properties: propertiesOf(map),
    tilesets: childrenOf(map, 'tileset').map(tilesetOf),
    layers: layersOf(map),
  }),
  tileset: tilesetOf,
  template: (template: Element) => ({
    tileset: childrenOf(template, 'tileset').map(tilesetOf)[0],
    object: childrenOf(template, 'object').map(objectOf)[0],
  }),
};

/** The sorts of file that Tiled writes. */
export type TiledFile = keyof typeof ROOTS;

/** One of Tiled's XML files in the shape of its JSON, so that one reader serves both. */
export function xmlAsJson(text: string, sort: TiledFile): Record<string, unknown> {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw new ImportError(`The ${sort} is damaged at line ${verdict.err.line}: ${verdict.err.msg}`);
  if (text.includes('<!ENTITY'))
    throw new ImportError(`The ${sort} declares XML entities, which Tiled never writes.`);
  try {
    const parser = new XMLParser({
      preserveOrder: true,
      ignoreAttributes: false,
      attributeNamePrefix: '',
      parseTagValue: false,
    });
    const root = (parser.parse(text) as Element[]).find((element) => nameOf(element) === sort);
    if (root) return ROOTS[sort](root);
  } catch (error) {
    throw new ImportError(`The ${sort} is damaged: ${(error as Error).message}`);
  }
  throw new ImportError(`This XML file is not a Tiled ${sort}: it has no <${sort}>.`);
}
