// A handoff says how a run stood, for whoever takes it over. It holds no outputs, and grants nothing.
import path from 'node:path';
import { InputError, isRecord } from '@edgewise/core';
import { type ChainHead, foldRun, type RunRecord, type RunStatus } from '@edgewise/trace';
import { readJson, writeOutput } from '../files.js';
import { digestOf } from './preflight.js';
import { cwdOf, type Where, withRun } from './project.js';
import { reportOf } from './report.js';

const FORMAT = 'edgewise/handoff/1';

export interface Handoff {
  format: typeof FORMAT;
  runId: string;
  name: string;
  status: RunStatus;
  /** The end of the run's hash chain, which covers its spec, results, artifacts and receipts. */
  head: ChainHead;
  completed: string[];
  remaining: string[];
  failed: { node: string; code?: string }[];
  /** Irreversible steps that need `reconcile`, and must not be retried. */
  uncertain: string[];
  /** Of all the fields above. */
  digest: string;
}

function handoffOf(run: RunRecord, head: ChainHead): Handoff {
  const { runId, name, status, nodes } = reportOf(run);
  const steps = Object.entries(nodes);
  const named = (...states: string[]) => steps.filter(([, step]) => states.includes(step.status)).map(([id]) => id);
  const content = {
    format: FORMAT,
    runId,
    name,
    status,
    head,
    completed: named('succeeded', 'not_taken'),
    remaining: named('pending', 'running', 'interrupted', 'waiting', 'blocked'),
    failed: steps
      .filter(([, step]) => step.status === 'failed' || step.status === 'rejected')
      .map(([node, { code }]) => ({ node, code })),
    uncertain: named('needs_reconciliation'),
  } as const;
  return { ...content, digest: digestOf(content) };
}

/** Describes a run that nobody is running, and writes that to `output` if given. */
export async function exportHandoff(named: string, options: Where & { output?: string } = {}): Promise<Handoff> {
  const handoff = await withRun(named, options, (journal, runId) => {
    const { events, summary } = journal.read(runId);
    if (summary.owner)
      throw new InputError(
        `'${runId}' is still running, so a handoff would be stale at once. Stop it with: edgewise cancel ${runId}`,
      );
    return handoffOf(foldRun(runId, events), summary.head);
  });
  if (options.output !== undefined)
    await writeOutput(path.resolve(cwdOf(options), options.output), `${JSON.stringify(handoff, null, 2)}\n`);
  return handoff;
}

export async function readHandoff(file: string): Promise<Handoff> {
  const data = await readJson(file);
  if (!isRecord(data) || data.format !== FORMAT)
    throw new InputError([{ file, message: `this is not a handoff: its format must be ${FORMAT}` }]);
  const { digest, ...content } = data;
  if (digest === digestOf(content) && typeof data.runId === 'string' && isRecord(data.head))
    return data as unknown as Handoff;
  throw new InputError([
    { file, message: 'this handoff was altered: it does not match its digest. Ask for a new one' },
  ]);
}

/** Anyone can compute a digest, so the handoff is also held against the journal. */
export function checkHandoff(handoff: Handoff, run: RunRecord, head: ChainHead): void {
  if (handoff.runId !== run.runId)
    throw new InputError(`the handoff is for the run '${handoff.runId}', not '${run.runId}'`);
  const again = `Make a new one with: edgewise handoff ${run.runId}`;
  if (handoff.head.length < head.length)
    throw new InputError(
      `the handoff is stale: the run had ${handoff.head.length} events then, and has ${head.length} now. ${again}`,
    );
  if (handoff.digest !== handoffOf(run, head).digest)
    throw new InputError(`the handoff does not match the run's journal; one of them was altered. ${again}`);
}
