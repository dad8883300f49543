// What a project is like before anything is changed.
import { FILES } from '@edgewise/compose/library';
import { InputError } from '@edgewise/core';
import { gitIn } from '@edgewise/workers/git';
import { resultsText } from './compare.js';
import { measure, projectChecks } from './measure.js';
import { playbookText, readPlaybook } from './playbook.js';
import { git, gitList, textOf } from './worktree.js';

const SHOWN = { files: 80, marks: 15, commits: 10, notes: 4_000 };
const NO_FOCUS = 'No goal was set. Choose the one change that would most help the people who use this project.';

function layoutOf(files: string[]): string {
  if (files.length <= SHOWN.files) return files.join('\n') || 'The repository is empty.';
  const counts = new Map<string, number>();
  for (const file of files) {
    const [place = file] = /^(?:[^/]+\/){1,2}/.exec(file) ?? [];
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  const places = [...counts].sort(([, a], [, b]) => b - a).slice(0, SHOWN.files);
  return [
    `${files.length} files, among them:`,
    ...places.map(([place, count]) => (count > 1 ? `${place} (${count})` : place)),
  ].join('\n');
}

async function marks(): Promise<string> {
  const found = await gitIn('.')(['grep', '-InwE', '--max-count=2', 'TODO|FIXME'], { alsoFine: 1 });
  return found
    .split('\n', SHOWN.marks)
    .map((line) => line.slice(0, 160))
    .join('\n');
}

export async function study({ focus = '', lenient }: { focus?: string; lenient?: boolean }) {
  const baseline = await measure(projectChecks());
  const missing = baseline.results.find(({ kind, status }) => kind === 'test' && status === 'unavailable');
  if (missing && !lenient)
    throw new InputError(
      `the tests cannot start, so no change could be measured: ${missing.command.join(' ')}: ${missing.tail.slice(-300)}\nInstall what they need; or commit a lockfile, or the right command in ${FILES.project}, and start a new run`,
    );
  const subjects = (...range: string[]) => git('log', `--max-count=${SHOWN.commits}`, '--format=- %s', ...range);
  const failures = baseline.results.filter(({ status }) => status !== 'passed');
  const sections = {
    Files: layoutOf(await gitList('ls-files', '-z')),
    'Checks, as they stand': resultsText(baseline),
    'Their failures': failures.map(({ command, tail }) => `${command.join(' ')}\n${tail}`).join('\n\n'),
    'Recent commits': await subjects('HEAD'),
    'Work on unmerged branches of earlier runs': await subjects('--branches=edgewise/*', '^HEAD'),
    'Marked in the code': await marks(),
    'Notes from earlier runs': textOf(FILES.notes).slice(-SHOWN.notes),
    'Earlier experiments': textOf(FILES.experiments).slice(-SHOWN.notes),
  };
  const brief = Object.entries(sections).flatMap(([heading, text]) =>
    text.trim() ? `## ${heading}\n${text.trim()}` : [],
  );
  return {
    goal: focus.trim() || NO_FOCUS,
    brief: brief.join('\n\n'),
    playbook: playbookText(readPlaybook()),
    baseline,
  };
}
