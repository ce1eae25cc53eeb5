import Type from 'typebox';
import { anything, integer, list, optional, string } from '../fields.ts';

/** The field `imported`, which a kind with a tile grid gets unless it declares its own. Its other keys list what came from the map. */
export const importRecord = optional(
  Type.Object(
    {
      map: string({ description: "The map's name, and the level's." }),
      left: integer({ default: 0, unit: 'tiles', description: "The map's column that is the first here." }),
      top: integer({ default: 0, unit: 'tiles', description: "The map's row that is the first here." }),
    },
    {
      description: 'Written by an import, so that the next one can tell what was added here.',
      additionalProperties: list(anything()),
    },
  ),
);
