// What went wrong in a project's recent runs, from its journal.
import { InputError } from '@edgewise/core';
import type { RunEvent } from '@edgewise/trace';
import { redact } from '@edgewise/workers/secrets';
import { type Where, withJournal } from '../../run/project.js';
import { playbookText, readPlaybook } from './playbook.js';

const SHOWN = { runs: 20, setbacks: 10, characters: 600 };

function setbackOf(event: RunEvent): string[] {
  if (event.type === 'loop_repeated')
    return [`${event.node} sent work back: ${JSON.stringify(event.feedback[0]?.value)}`];
  if (event.type !== 'node_failed' || event.code === 'BLOCKED') return [];
  return [`${event.node} failed with ${event.code}: ${JSON.stringify(event.error)}`];
}

export async function insights({ focus }: { focus: string }, where: Where) {
  const runs = await withJournal(where, (journal) =>
    journal
      .runs()
      .filter(({ name, status }) => name !== 'meta' && status !== 'running')
      .slice(0, SHOWN.runs)
      .map(({ runId, name, status }) => {
        const setbacks = journal.verify(runId).events.flatMap(setbackOf).slice(0, SHOWN.setbacks);
        return [
          `## ${runId} (${name}): ${status}`,
          ...setbacks.map((line) => `- ${redact(line).slice(0, SHOWN.characters)}`),
        ].join('\n');
      }),
  );
  if (runs.length === 0)
    throw new InputError('this project has no runs to learn from. Start with: edgewise workflow run improve');
  return {
    goal: focus.trim() || 'Have less work sent back or discarded.',
    history: runs.join('\n\n'),
    playbook: playbookText(readPlaybook()),
  };
}
