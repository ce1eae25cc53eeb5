/** Ends a command with a message and no stack trace. Status 2 is a wrong call; 1 is content that failed. */
export class CommandError extends Error {
  readonly status: 1 | 2;

  constructor(message: string, status: 1 | 2 = 2) {
    super(message);
    this.status = status;
  }
}

/** The code of an error from the file system or the network, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist: a part of it is a file',
  EISDIR: 'is a folder, not a file',
  EEXIST: 'is in the way',
  EACCES: 'may not be used: permission denied',
  EPERM: 'may not be used: permission denied, or another program has it open',
  EBUSY: 'may not be used: another program has it open',
  EROFS: 'is on a read-only disk',
  ENOSPC: 'cannot be written: the disk is full',
  EDQUOT: 'cannot be written: your share of the disk is full',
  EFBIG: 'cannot be written: it is larger than a file may be here',
};

/** What the code of an error says of a file, as a sentence, if it is a usual one. */
export const fileFault = (file: string, code: string): string | undefined =>
  Object.hasOwn(CAUSES, code) ? `${file} ${CAUSES[code]}.` : undefined;

/** An error of the file system in plain words, or undefined for any other. */
export function describeFileError(error: unknown): string | undefined {
  const { code = '', path, dest, syscall, message } = error as NodeJS.ErrnoException & { dest?: string };
  if (syscall === undefined) return undefined;
  return fileFault(dest ?? path ?? 'The file', code) ?? message;
}
