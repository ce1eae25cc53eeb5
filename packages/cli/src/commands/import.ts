import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Import, Target } from '@lairsmith/importers';
import { decodeText } from '@lairsmith/packs';
import { InvalidArgumentError, type Command } from 'commander';
import { CommandError } from '../errors.ts';
import { withOption } from '../options.ts';
import type { Project } from '../project.ts';
import { printable } from '../report.ts';
import { writeAll } from '../write.ts';

interface Options {
  into: string;
  walls?: string;
  value?: Record<string, string>;
  kind?: string;
  encoding?: string;
  with?: string[];
}

function parseEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError(
      'It must be the name of an encoding, such as big5, shift_jis or windows-1251.',
    );
  }
}

function parseValue(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const pairs = text.split(/,(?=[^,]*=)/).map((pair) => /^(.+)=([^=]+)$/.exec(pair));
  if (pairs.includes(null))
    throw new InvalidArgumentError('It must be a value and a tile, such as lava=wall or 2=water.');
  return { ...earlier, ...Object.fromEntries(pairs.map((pair) => [pair![1]!.trim(), pair![2]!.trim()])) };
}

async function plan(file: string, options: Options, target: Target, project: Project): Promise<Import> {
  const {
    importMap,
    importSheet,
    importTable,
    isSheetFile,
    isUnicode,
    MOST_IMPORT_BYTES,
    readMap,
    USUAL_ENCODING,
  } = await import('@lairsmith/importers');
  const read = (from: string) => {
    if (statSync(from).size <= MOST_IMPORT_BYTES) return readFileSync(from);
    throw new CommandError(`${from} is too large: the limit is ${MOST_IMPORT_BYTES / 2 ** 20} MiB.`, 1);
  };
  const { name, base, dir, ext } = path.parse(file);
  const bytes = read(file);
  const { kinds } = project.game;
  const beside = (other: string) => {
    // A map that was saved with no folders around it has its files next to it.
    const found = [other, path.basename(other)]
      .map((one) => path.join(dir, one))
      .find((one) => existsSync(one) && statSync(one).isFile());
    return found === undefined ? undefined : read(found);
  };
  const readPicture = async (other: string) => beside(other);
  if (isSheetFile(base, decodeText(bytes)))
    return importSheet({ name: base, bytes, readPicture }, kinds, target);
  if (/^\.png$/i.test(ext)) {
    const data = beside(`${name}.json`);
    if (data) return importSheet({ name: `${name}.json`, bytes: data, readPicture }, kinds, target);
    throw new CommandError(
      `${file} has no ${name}.json from Aseprite beside it. To slice a plain picture, drop it on the editor.`,
      1,
    );
  }
  const isMap =
    options.kind === undefined ? !/^\.(csv|tsv|txt)$/i.test(ext) : /^\.(tmx|tmj|ldtkl?|json)$/i.test(ext);
  if (!isMap) {
    const kind = options.kind ?? kinds.find((other) => other.name === name.toLowerCase())?.name;
    if (kind === undefined)
      throw new CommandError(`Say what the table holds with --kind, such as --kind ${kinds[0]?.name}.`);
    if (options.encoding === undefined && !isUnicode(bytes) && !bytes.includes(0))
      console.error(
        printable(
          `${file} is not Unicode, and is read as ${USUAL_ENCODING}. If it is something else, import it with --encoding, such as --encoding big5.`,
        ),
      );
    return importTable(bytes, project.kindNamed(kind), target, options.encoding);
  }
  const found = readMap({ name: base, bytes, beside });
  return 'map' in found
    ? importMap(
        found.map,
        {
          kinds,
          kind: options.kind && project.kindNamed(options.kind).name,
          walls: options.walls,
          values: options.value,
          readPicture,
        },
        target,
      )
    : { files: new Map(), notes: [], problems: [found.problem] };
}

/** Adds `import`. */
export default (program: Command, project: Project) => {
  program
    .command('import')
    .description('bring a Tiled map, an LDtk project, an Aseprite sheet or a CSV table into a pack')
    .argument('<file>', "the map, the sheet's JSON or the table")
    .requiredOption('--into <pack>', "the pack's folder")
    .option('--walls <layer>', "the map's layer whose filled cells are walls")
    .option(
      '--value <value=tile>',
      'the tile that an IntGrid value or a tile class becomes; may be repeated',
      parseValue,
    )
    .option('--kind <kind>', "what the table holds, unless the file's name says so; or what the map becomes")
    .option(
      '--encoding <name>',
      'that of a table which is not Unicode, such as big5 or windows-1251',
      parseEncoding,
    )
    .option(...withOption)
    .action(async (file: string, options: Options) => {
      if (!statSync(options.into).isDirectory())
        throw new CommandError(`${options.into} is not a folder. Unpack it to import into it.`);
      const { game, pack } = await project.loadOne(options.into, options.with);
      const { files, notes, problems } = await plan(
        file,
        options,
        { game, pack: pack.id, load: project.load },
        project,
      );
      if (problems.length > 0)
        throw new CommandError(
          [...problems.map((problem) => `${file}: ${problem}`), 'Nothing was written.'].join('\n'),
          1,
        );
      writeAll([...files].map(([name, bytes]) => [path.join(options.into, name), bytes]));
      console.log(notes.map(printable).join('\n'));
    });
};
