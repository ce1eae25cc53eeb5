export { editJson, type JsonEdit } from './edit-json.ts';
export { findJson, parseJson, type ParsedJson } from './read-json.ts';
