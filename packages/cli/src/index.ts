// What the commands of the game that ships may use beyond the public `CommandTools`.
export { CommandError } from './errors.ts';
export { shipped } from './installation.ts';
export { withOption } from './options.ts';
export type { Project } from './project.ts';
export type { OwnCommandTools } from './program.ts';
export * from './report.ts';
export { writeWhole } from './write.ts';
export { schemaFiles } from './tooling.ts';
export { refusePackFile } from './output.ts';
