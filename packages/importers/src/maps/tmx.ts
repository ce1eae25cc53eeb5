import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { ImportError } from '../result.ts';
import { textOf } from './map.ts';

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
    return { name, type, value: isNumber ? Number(value) : type === 'bool' ? value === 'true' : value };
  });

function objectOf(element: Element): object {
  const [line] = [...childrenOf(element, 'polyline'), ...childrenOf(element, 'polygon')];
  const pairs = textOf(attributesOf(line).points).match(/\S+/g) ?? [];
  return {
    ...attributesOf(element),
    properties: propertiesOf(element),
    polyline: pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y })),
  };
}

function layersOf(parent: Element): unknown[] {
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(nameOf(element));
    const [data] = childrenOf(element, 'data');
    if (!type) return [];
    return {
      ...attributesOf(element),
      ...attributesOf(data),
      type,
      data: dataOf(data),
      chunks: childrenOf(data, 'chunk').map((chunk) => ({ ...attributesOf(chunk), data: dataOf(chunk) })),
      objects: childrenOf(element, 'object').map(objectOf),
      layers: layersOf(element),
    };
  });
}

/** A TMX file in the shape of Tiled's JSON, so that one reader serves both. */
export function tmxAsJson(text: string): Record<string, unknown> {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw new ImportError(`The map is damaged at line ${verdict.err.line}: ${verdict.err.msg}`);
  if (text.includes('<!ENTITY'))
    throw new ImportError('The map declares XML entities, which Tiled never writes.');
  try {
    const parser = new XMLParser({
      preserveOrder: true,
      ignoreAttributes: false,
      attributeNamePrefix: '',
      parseTagValue: false,
    });
    const map = (parser.parse(text) as Element[]).find((element) => nameOf(element) === 'map');
    if (map)
      return {
        ...attributesOf(map),
        infinite: attributesOf(map).infinite === '1',
        properties: propertiesOf(map),
        layers: layersOf(map),
      };
  } catch (error) {
    throw new ImportError(`The map is damaged: ${(error as Error).message}`);
  }
  throw new ImportError('This XML file is not a Tiled map: it has no <map>.');
}
