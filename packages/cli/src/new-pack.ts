import path from 'node:path';
import { FORMAT, idFrom } from '@lairsmith/packs';
import { filesIn } from './folder.ts';
import type { Project } from './project.ts';
import { editorSettings, jsonFile, schemaFiles, scriptSettings, TOOLING } from './tooling.ts';

/** The id for a pack or a game in a folder of this name. */
export function folderId(name: string, taken: readonly string[] = []): string {
  const id = idFrom(name, 'my', 'my-pack');
  return taken.includes(id) ? `my-${id}` : id;
}

/** The files of a new pack in a folder, by path. It requires the game's first pack. */
export async function newPackFiles(
  id: string,
  folder: string,
  project: Project,
): Promise<Map<string, string | Uint8Array>> {
  const { game, root } = project;
  const [first] = await project.shipped();
  const [major, minor] = (first?.manifest?.version ?? '0.0').split('.');
  const requires = first && { [first.id]: `^${major}.${major === '0' ? minor : 0}.0` };
  return new Map<string, string | Uint8Array>([
    ...(game.template === undefined ? [] : filesIn(path.resolve(root, game.template))),
    ['pack.json', jsonFile({ format: FORMAT, id, version: '0.1.0', name: path.basename(folder), requires })],
    editorSettings(game, folder),
    scriptSettings,
    ...schemaFiles(game).map(([file, text]) => [`${TOOLING}/${file}`, text] as const),
  ]);
}
