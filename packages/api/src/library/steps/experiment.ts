// Scores an experiment, keeps or undoes it, and notices a plateau.
import fs from 'node:fs';
import path from 'node:path';
import { FILES, type ReviewFinding } from '@edgewise/compose/library';
import { InputError } from '@edgewise/core';
import { argvOf } from '../../run/read-to-run.js';
import { type Metric, metricOf } from '../project-file.js';
import { compare, type Measurement } from './compare.js';
import { execute, measureAgain, tailOf } from './measure.js';
import { findingText, isBlocking } from './verdicts.js';
import { git, leavingNoTrace, textOf } from './worktree.js';

/** The best state so far, and the way there. */
interface Standing {
  metric: Metric;
  tree: string;
  score: number;
  checks: Measurement;
  /** Experiments since the last gain. */
  misses: number;
  log: string[];
}

/** The last number that the command prints, or why there is none. */
async function scoreOf({ command }: Metric): Promise<number | string> {
  const { status, output } = await leavingNoTrace(() => execute(command));
  const lastLine = output.trimEnd().split('\n').at(-1) ?? '';
  const score = Number(
    lastLine
      .replace(/(?<=\d),(?=\d{3}\b)/g, '')
      .match(/(?<![\w.])-?\d*\.?\d+(?:e[-+]?\d+)?/gi)
      ?.at(-1),
  );
  if (status === 'passed' && Number.isFinite(score)) return score;
  return `${command.join(' ')} ${status === 'passed' ? 'printed no number on its last line' : 'failed'}: ${tailOf(output).slice(-300)}`;
}

const isBetter = ({ better }: Metric, score: number, than: number) =>
  better === 'higher' ? score > than : score < than;
const withRecord = (standing: Standing) => ({ standing, record: standing.log.join('\n') });

export async function baseline(input: { baseline: Measurement; metric: string; better: Metric['better'] }) {
  const metric = input.metric
    ? { command: argvOf('the knob metric', input.metric), better: input.better }
    : metricOf('.');
  const score = await scoreOf(metric);
  if (typeof score === 'string') throw new InputError(score);
  const log = [`\`${metric.command.join(' ')}\` starts at ${score}; ${metric.better} is better.`];
  return withRecord({
    metric,
    tree: await git('rev-parse', 'HEAD^{tree}'),
    score,
    checks: input.baseline,
    misses: 0,
    log,
  });
}

interface Trial {
  standing: Standing;
  summary: string;
  findings: ReviewFinding[];
  patience: number;
}

/** The new best state, or why the experiment is not kept. */
async function judge({ standing, findings }: Trial): Promise<Pick<Standing, 'score' | 'checks' | 'tree'> | string> {
  const objection = findings.find(isBlocking);
  if (objection) return `the reviewer objected ${findingText(objection)}`;
  const score = await scoreOf(standing.metric);
  if (typeof score === 'string') return score;
  if (!isBetter(standing.metric, score, standing.score)) return `it scored ${score}`;
  const checks = await measureAgain(standing.checks);
  // Here the metric is a measure too, so a project may have no other.
  const [regression] = checks.results.length > 0 ? compare(standing.checks, checks).regressions : [];
  return regression
    ? `it scored ${score}, but ${regression}`
    : { score, checks, tree: await git('rev-parse', 'HEAD^{tree}') };
}

export async function settle(trial: Trial) {
  const { standing: before, summary, patience } = trial;
  const outcome = await judge(trial);
  const isKept = typeof outcome !== 'string';
  const fate = isKept ? `kept, at ${outcome.score}` : `undone, as ${outcome.split('\n')[0]}`;
  const line = `${before.log.length}. ${summary.trim().split('\n')[0]}: ${fate}`;
  const standing = {
    ...before,
    ...(isKept && outcome),
    misses: isKept ? 0 : before.misses + 1,
    log: [...before.log, line],
  };

  const earlier = textOf(FILES.experiments);
  if (!isKept) await git('restore', '--source', before.tree, '--worktree', '--', ':/');
  fs.mkdirSync(path.dirname(FILES.experiments), { recursive: true });
  fs.writeFileSync(
    FILES.experiments,
    `${earlier}${before.log.length === 1 ? `${earlier && '\n'}${before.log[0]}\n\n` : ''}${line}\n`,
  );

  const { metric, score, misses } = standing;
  const isMet = metric.target !== undefined && !isBetter(metric, metric.target, score);
  const ending = isMet
    ? ' The target is met.'
    : misses >= patience
      ? ` That is a plateau, with no gain in the last ${misses}.`
      : '';
  return {
    ...withRecord(standing),
    done: ending !== '',
    report: `${standing.log.join('\n')}\nThe best score is ${score}.${ending}`,
  };
}
