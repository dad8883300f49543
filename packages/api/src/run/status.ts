import type { Journal } from '@edgewise/runtime';
import { foldRun } from '@edgewise/trace';
import { shown } from '../shown.js';
import { type Where, withRun } from './project.js';
import { type RunReport, reportOf } from './report.js';

export function currentReport(journal: Journal, runId: string, { state }: Where): RunReport {
  const { events, summary } = journal.read(runId);
  return shown(reportOf(foldRun(runId, events), { owner: summary.owner, state }));
}

/** How a run stands, from its verified journal. With no id, the latest run. */
export async function runStatus(named: string | undefined, where: Where = {}): Promise<RunReport> {
  return withRun(named, where, (journal, runId) => currentReport(journal, runId, where));
}
