// The library runs a project's checks inside its steps, where the engine's receipts do not see them.
import { valueAt } from '@edgewise/core';
import { type AcceptedChangeset, type RunRecord, type Work, withFoundations } from '@edgewise/trace';

const MEMORY = '.edgewise/memory/';

function foundNoWorse(output: unknown): boolean {
  const regressions = valueAt(output, 'comparison.regressions');
  // An experiment that makes the checks worse is undone, so its step always leaves them no worse.
  const kept = valueAt(output, 'standing.checks.results');
  return (Array.isArray(regressions) && regressions.length === 0) || (Array.isArray(kept) && kept.length > 0);
}

/** The steps that found the checks no worse with just these changes, leaving aside those to the library's memory. */
export function measurersOf(run: RunRecord, changes: readonly AcceptedChangeset[]): string[] {
  const codeIn = (list: readonly AcceptedChangeset[]) =>
    list
      .filter(({ files }) =>
        files.some(({ path, from = path }) => !path.startsWith(MEMORY) || !from.startsWith(MEMORY)),
      )
      .map(({ id }) => id)
      .sort()
      .join();
  const code = codeIn(changes);
  const measured = ({ state, output, on = [], changeset }: Work) =>
    state === 'succeeded' &&
    foundNoWorse(output) &&
    codeIn(withFoundations(run, changeset ? [...on, changeset.commit] : on)) === code;
  return [...run.steps.values()].filter(({ instances }) => [...instances.values()].some(measured)).map(({ id }) => id);
}
