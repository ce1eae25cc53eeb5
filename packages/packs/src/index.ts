export type { Content, Diagnostic, PackSource, Path, Place } from './content.ts';
export * as field from './fields.ts';
export type { FieldSchema, Formula, MoreNames, PluginUse, Role, Text } from './fields.ts';
export { defineKind } from './kind.ts';
export type { CheckContext, DefinitionOf, Finding, Kind, PluginDeclaration } from './kind.ts';
