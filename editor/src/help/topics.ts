import type { Game } from '@lairsmith/core';
import { hasMedia } from '../media/kinds.ts';
import { ExtensionPoint, type Extension } from '../session/extension.ts';

/** A piece of the manual that is in the editor itself. */
export interface HelpTopic {
  title: string;
  /** Paragraphs, with `code` between backticks. */
  text: readonly string[];
}

/** The topics of the help. */
export const helpTopics = new ExtensionPoint<HelpTopic>();

const PACKS: HelpTopic = {
  title: 'Packs, patches and saving',
  text: [
    'A mod is a pack: a folder of JSON files, pictures and sounds. Edits go into the open pack, which is chosen at the top left, and are saved by themselves.',
    "The game's own files never change. Editing one of its definitions writes the smallest patch into your pack, and setting the value back removes the patch. To make your own from one, duplicate it.",
    'Undo goes back over all files. While a pack has an error, the game goes on with the last good content, and Problems says where the error is.',
  ],
};

const FIELDS: HelpTopic = {
  title: 'Forms, tables and text',
  text: [
    'The game follows a value as you type it. Enter commits it, and Escape takes it back. Up and Down step a number, and Ctrl+Space suggests names in a formula.',
    "A kind's heading in the list opens all of that kind as a table, which goes to a spreadsheet and back as CSV. The Text view shows the file itself.",
  ],
};

const MAPS: HelpTopic = {
  title: 'Painting a map',
  text: [
    'Choose a tile or a thing in the palette, and click or drag on the map. The right button erases, and Alt+click takes up what is under the pointer.',
    'The wheel zooms, and the middle button or Space+drag pans. When the map does not fit, click the minimap or a pointer at the edge to go there.',
  ],
};

const ART: HelpTopic = {
  title: 'Your own art and sound',
  text: [
    'Drop files anywhere on the editor: a PNG or an SVG, an Aseprite PNG together with its JSON, a WAV, OGG or MP3, or a Tiled or LDtk map with its images.',
    'Drop a picture while a definition that has a sprite is open, and it becomes that sprite.',
  ],
};

const TRANSLATING: HelpTopic = {
  title: 'Translating',
  text: [
    'Translation, at the top of the list, has every text of every pack. Add a language, show what is missing, and type; or export a CSV for a translator, and drop it back here.',
    'Keep each `{placeholder}` as it is. A text that is missing falls back on English.',
  ],
};

const SHARING: HelpTopic = {
  title: 'Sharing',
  text: [
    "The Pack menu exports a zip, makes a share link, and sets the pack's name and version. Players add either under Mods in the game.",
    '`lairsmith build` makes a site of the game with your pack in it. Without `lairsmith dev`, packs live in this browser alone, so export a zip now and then.',
  ],
};

/** The topics that suit a game, whatever its rules are. */
export const generalTopics = ({ kinds }: Game): Extension =>
  helpTopics.of(
    PACKS,
    FIELDS,
    ...(kinds.some(({ roles }) => roles?.grid) ? [MAPS] : []),
    ...(hasMedia(kinds, 'sprites') ? [ART] : []),
    TRANSLATING,
    SHARING,
  );
