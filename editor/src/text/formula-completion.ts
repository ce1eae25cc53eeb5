import { kindOfFile, stringAt, type Content } from '@lairsmith/packs';
import { fullId } from '../definitions/names.ts';
import { valueAt } from '../definitions/plain.ts';
import { writtenSchema } from '../definitions/schema.ts';
import { idOfPack } from '../definitions/source-files.ts';
import { suggest } from '../definitions/suggestions.ts';
import type { Session } from '../session/session.ts';
import type { FileRef } from '../workspace/storage.ts';
import { monaco } from './monaco.ts';

const SUGGEST_AGAIN = { id: 'editor.action.triggerSuggest', title: '' };

function completionsAt(
  { library, loading, workspace }: Session,
  file: FileRef,
  model: monaco.editor.ITextModel,
  position: monaco.Position,
): monaco.languages.CompletionItem[] {
  const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
  const [kind, source] = [kindOfFile(file.path, library.kinds), workspace.pack(file.pack)];
  const found = stringAt(text, offset);
  if (!kind || !source || !found) return [];
  const { start, end, root } = found;
  const [key = '', ...path] = found.path;
  const pack = idOfPack(source);
  const suggestions = suggest(text.slice(start, end), offset - start, {
    schema: writtenSchema(kind, valueAt(root, [key]), path, library.plugins),
    definition: library.get(kind.name, fullId(String(key), pack))?.value ?? {},
    content: loading.good.content as Content,
    library,
    pack,
  });
  if (!suggestions) return [];
  const { from, to, items } = suggestions;
  const range = monaco.Range.fromPositions(
    model.getPositionAt(start + from),
    model.getPositionAt(start + to),
  );
  return items.map(({ label, text: insertText, detail, leadsOn }) => ({
    label,
    insertText,
    detail,
    range,
    kind: monaco.languages.CompletionItemKind[insertText.includes('(') ? 'Function' : 'Variable'],
    command: leadsOn ? SUGGEST_AGAIN : undefined,
  }));
}

/** Has Monaco complete inside the strings that are formulas or words, in whichever file it shows. */
export const completeFormulas = (session: Session, shown: () => FileRef | undefined): monaco.IDisposable =>
  monaco.languages.registerCompletionItemProvider('json', {
    triggerCharacters: ["'", '.', '#'],
    provideCompletionItems(model, position) {
      const file = shown();
      return { suggestions: file ? completionsAt(session, file, model, position) : [], incomplete: true };
    },
  });
