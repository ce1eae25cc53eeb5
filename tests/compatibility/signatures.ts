import { readFileSync } from 'node:fs';
import path from 'node:path';

/** The top-level statements of a file of types, less their comments. */
const statementsOf = (file: string) =>
  readFileSync(file, 'utf8')
    .replaceAll(/^\s*\/\*[^]*?\*\/\n|^\s*\/\/.*\n/gm, '')
    .split(/\n(?=[a-z])/)
    .map((statement) => statement.trim());

const DECLARED =
  /^(?:export (?:default )?)?(?:declare )?(?:abstract )?(?:const|function|class|interface|type|module) '?(virtual:[\w-]+|\w+)/;

/** What a built file of types exports: each name with the declaration that it leads to. */
export function signaturesOf(file: string): [name: string, declaration: string][] {
  const statements = statementsOf(file);
  return statements.flatMap((statement): [string, string][] => {
    const [, list, alias, from] =
      /^export (?:type )?(?:\{([^}]*)\}|\*(?: as (\w+))?)(?: from '(.+)\.ts')?/.exec(statement) ?? [];
    const others = () => signaturesOf(path.join(path.dirname(file), `${from}.d.ts`));
    if (alias) return others().map(([name, declaration]) => [`${alias}.${name}`, declaration]);
    if (list === undefined && from) return others();
    if (list === undefined) {
      const [, name] = (/^(export|declare module)/.test(statement) && DECLARED.exec(statement)) || [];
      return name ? [[name, statement.replace(/^export |declare /g, '')]] : [];
    }
    const known = from ? others() : statements.map((other) => [DECLARED.exec(other)?.[1] ?? '', other]);
    return [...list.matchAll(/(\w+)(?: as (\w+))?\s*(?:,|$)/g)].flatMap(([, own, name = own]) =>
      known
        .filter(([other]) => other!.split('.')[0] === own)
        .map(([other, declaration]): [string, string] => [other!.replace(own!, name!), declaration!]),
    );
  });
}
