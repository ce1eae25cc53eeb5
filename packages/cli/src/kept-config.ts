import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { loadConfig, type LoadedConfig } from './config.ts';
import { Project } from './project.ts';

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** A config for a program that runs for long. It is run again only when one of its files has changed. */
export class KeptConfig {
  #kept: (Pick<LoadedConfig, 'game'> & { texts: Map<string, string | undefined> }) | undefined;

  constructor(private readonly file: string) {}

  /** The files that it was last run from. */
  get files(): string[] {
    return [...(this.#kept?.texts.keys() ?? [])];
  }

  /** A new project of its game, which reads the packs anew. Its game cannot import its commands. */
  async open(): Promise<Project> {
    if (!this.#kept || [...this.#kept.texts].some(([file, text]) => textOf(file) !== text)) {
      const { game, files, close } = await loadConfig(this.file);
      this.#kept = { game, texts: new Map(files.map((file) => [file, textOf(file)])) };
      await close();
    }
    return new Project(this.#kept.game, path.dirname(this.file), this.file);
  }
}
