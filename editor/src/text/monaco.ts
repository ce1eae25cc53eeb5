import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import 'monaco-editor/languages/definitions/xml/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import ScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';

const WORKERS: Record<string, new () => Worker> = { json: JsonWorker, typescript: ScriptWorker };

self.MonacoEnvironment = { getWorker: (_, label) => new (WORKERS[label] ?? EditorWorker)() };

const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

monaco.editor.defineTheme('lairsmith', {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'string.key.json', foreground: token('text') },
    { token: 'string.value.json', foreground: token('good') },
    { token: 'string', foreground: token('good') },
    { token: 'number', foreground: token('gold') },
    { token: 'keyword', foreground: token('crystal') },
    { token: 'keyword.json', foreground: token('crystal') },
    { token: 'comment', foreground: '#9c93b3', fontStyle: 'italic' },
  ],
  colors: {
    'editor.background': token('stone-900'),
    'editor.lineHighlightBackground': token('stone-800'),
    'editor.selectionBackground': token('stone-600'),
    'editorLineNumber.foreground': '#9c93b3',
    ...Object.fromEntries(
      [1, 2, 3].map((level) => [`editorBracketHighlight.foreground${level}`, token('text-muted')]),
    ),
    'editorSuggestWidget.selectedBackground': token('stone-600'),
    'editorSuggestWidget.focusHighlightForeground': token('gold'),
    'editorSuggestWidget.highlightForeground': token('gold'),
    'editorWidget.background': token('stone-800'),
    'editorWidget.border': token('stone-600'),
  },
});

/** What every Monaco on the page looks like. */
export const OPTIONS = {
  theme: 'lairsmith',
  automaticLayout: true,
  minimap: { enabled: false },
  fontSize: 13,
  scrollBeyondLastLine: false,
  fixedOverflowWidgets: true,
  padding: { top: 8 },
  lineNumbersMinChars: 4,
  unusualLineTerminators: 'off',
  unicodeHighlight: { nonBasicASCII: false },
  quickSuggestions: { strings: true, other: true, comments: false },
  wordBasedSuggestions: 'off',
  renderFinalNewline: 'on',
} satisfies monaco.editor.IStandaloneEditorConstructionOptions;

/** The language of a file, by its name. */
export const languageOf = (path: string): string =>
  /\.json$/i.test(path)
    ? 'json'
    : /\.[jt]s$/i.test(path)
      ? 'typescript'
      : /\.svg$/i.test(path)
        ? 'xml'
        : 'plaintext';

export { monaco };
