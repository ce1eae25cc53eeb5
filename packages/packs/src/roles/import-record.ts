import Type from 'typebox';
import { anything, integer, list, optional, record, string } from '../fields.ts';

/** The keys of `imported` that keep the choices and the pictures of the last import. */
export const importMemory = {
  layer: optional(string({ description: "The map's layer that the tiles were made from." })),
  legend: optional(record(string(), { description: 'The tile that each value of that layer became.' })),
  decoration: optional(list(string(), { description: 'The ids of the layers that came from the map.' })),
  pictures: optional(record(string(), { description: "The sprite that each of the map's images became." })),
};

/** The field `imported`, which a kind with a tile grid gets unless it declares its own. Its other keys list what came from the map. */
export const importRecord = optional(
  Type.Object(
    {
      map: string({ description: "The map's name, and the level's." }),
      left: integer({ default: 0, unit: 'tiles', description: "The map's column that is the first here." }),
      top: integer({ default: 0, unit: 'tiles', description: "The map's row that is the first here." }),
      ...importMemory,
    },
    {
      description: 'Written by an import, so that the next one can tell what was added here.',
      additionalProperties: list(anything()),
    },
  ),
);
