import { causeOf } from '@edgewise/core/node';

/** The journal cannot be used just now. Nothing that it already holds is lost. */
export class JournalError extends Error {
  override readonly name = 'JournalError';
}

const CAUSES: [prefix: string, cause: string][] = [
  ['SQLITE_FULL', 'the disk is full'],
  ['ENOSPC', 'the disk is full'],
  ['SQLITE_IOERR', 'a read or write failed; the disk may be full'],
  ['SQLITE_BUSY', 'another process has kept it locked, and may be suspended'],
  ['SQLITE_NOTADB', 'the file is not a journal'],
  ['SQLITE_CORRUPT', 'the file is damaged'],
  ['SQLITE_READONLY', 'it is read-only'],
];

export const codeOf = (error: unknown) => String((error as { code?: unknown } | undefined)?.code);

/** Runs `action`, and turns a failure of SQLite or of the file system into a message that names the cause. */
export function guarded<Result>(doing: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const code = codeOf(error);
    if (!/^(SQLITE_|E[A-Z]+$)/.test(code)) throw error;
    const cause = CAUSES.find(([prefix]) => code.startsWith(prefix))?.[1] ?? causeOf(error);
    throw new JournalError(`cannot ${doing}: ${cause}`, { cause: error });
  }
}
