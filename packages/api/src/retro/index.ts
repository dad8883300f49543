import path from 'node:path';
import { InputError, parseSpec, specText } from '@edgewise/core';
import type { Reading } from '@edgewise/ingest';
import { historySpec, type Merge, mergesOfPullRequests } from '@edgewise/ingest/retro';
import { type LintReport, reportOn } from '../check/lint.js';
import { readJson, writeOutput } from '../files.js';
import { isGitHubName, pullRequestsOf } from './github.js';
import { localHistory } from './local.js';

const MOST_FROM_GITHUB = 50;
const METRICS = { 'pr-duration-hours': 'hours', 'pr-size-lines': 'lines' } as const;

export interface RetroOptions {
  /** How many of the latest merges. It is not applied to `fromJson`. */
  limit?: number;
  /** A file with what `gh pr list --json` printed. */
  fromJson?: string;
  /** The spec file to write, if any. */
  out?: string;
  /** A heat file to write, with one value for each measured step. */
  heat?: string;
  metric?: keyof typeof METRICS;
  lint?: boolean;
  onWarning?: (message: string) => void;
}

async function historyOf(target: string, options: RetroOptions, timed: boolean) {
  const { limit = 15, fromJson, onWarning } = options;
  if (fromJson !== undefined)
    return { name: target, merges: mergesOfPullRequests(await readJson(fromJson), fromJson, onWarning) };
  if (!isGitHubName(target)) return localHistory(target, { limit, timed, onWarning });
  if (limit > MOST_FROM_GITHUB)
    throw new InputError(`--limit takes at most ${MOST_FROM_GITHUB} from GitHub. For more, use --from-json or a clone`);
  return { name: target, merges: mergesOfPullRequests(await pullRequestsOf(target, limit), 'gh', onWarning) };
}

function heatText(merges: Merge[], ids: string[], metric: keyof typeof METRICS, source: string): string {
  const unit = METRICS[metric];
  const values = Object.fromEntries(ids.map((id, index) => [id, merges[index]?.[unit]]));
  return `${JSON.stringify({ v: 1, metric, unit, source, values }, null, 2)}\n`;
}

/** Files are the only evidence, so the finding claims no more than that. */
const RULES: Reading['rules'] = {
  FAKE_EDGE: ({ edge }) => ({
    message: `no dependency detected: '${edge?.to}' was merged after '${edge?.from}', and changed none of its files`,
    fix: 'such work may be able to go side by side; if it had to wait, give the edge order: <reason>',
  }),
};

/** The latest merges of `owner/repo` on GitHub, or of a local clone, as a spec in YAML. */
export async function retro(
  target: string,
  options: RetroOptions = {},
): Promise<{ text: string; report?: LintReport }> {
  const { out, heat, fromJson, metric = 'pr-duration-hours' } = options;
  if (out !== undefined && heat !== undefined && path.resolve(out) === path.resolve(heat))
    throw new InputError('--out and --heat name the same file. Give each its own');
  const { name, merges } = await historyOf(target, options, heat !== undefined && METRICS[metric] === 'hours');
  if (merges.length === 0) throw new InputError([{ file: fromJson ?? target, message: 'no merged work was found' }]);
  const spec = historySpec(name, merges);
  const text = specText(spec);
  const file = out ?? name;
  const workflow = parseSpec(text, file);
  if (out !== undefined) await writeOutput(out, text, fromJson);
  if (heat !== undefined) {
    const ids = spec.nodes.map(({ id }) => id);
    await writeOutput(heat, heatText(merges, ids, metric, `retro ${name}`), fromJson);
    if (merges.every((merge) => merge[METRICS[metric]] === undefined))
      options.onWarning?.(`this history does not tell ${metric}, so ${heat} holds no values`);
  }
  if (!options.lint) return { text };
  const reading: Reading = { format: 'edgewise', workflow, rules: RULES, findings: [], notes: [], runnable: false };
  return { text, report: reportOn(reading, out ?? '-') };
}
