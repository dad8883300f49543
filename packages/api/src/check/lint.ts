import { type Finding, InputError, type Problem, type Source, type Workflow } from '@edgewise/core';
import { lint, type Repair, rewrite } from '@edgewise/lint';
import { type Checked, eachSpec, problemsOf } from './each-spec.js';
import { checkPolicyOf } from './policy.js';

export interface LintReport {
  /** The path as given. */
  spec: string;
  name: string;
  findings: Finding[];
  repairs: Repair[];
  layersBefore: number;
  layersAfter: number;
  /** With `write`: whether `repairs` were made in the file. If so, `findings` are those of the new file. */
  written?: boolean;
  /** The text that the findings point into. Not part of the JSON report. */
  source: Source;
}

function reportOn(workflow: Workflow, spec: string): LintReport {
  const { findings, repairs, layersBefore, layersAfter } = lint(workflow);
  return { spec, name: workflow.spec.name, findings, repairs, layersBefore, layersAfter, source: workflow.source };
}

async function repairFile(workflow: Workflow, path: string): Promise<LintReport | undefined> {
  const rewritten = rewrite(workflow);
  if (!rewritten) return undefined;
  await (await import('./replace-file.js')).replaceFile(path, rewritten.text);
  const { repairs } = rewritten;
  return { ...reportOn(rewritten.workflow, path), repairs, layersBefore: workflow.graph.waves.length, written: true };
}

/** Lints files, directories and `-`, which is standard input. With `write`, repairs each file in place first. */
export async function lintSpecs(paths: readonly string[], { write = false } = {}): Promise<Checked<LintReport>> {
  if (write && paths.includes('-'))
    throw new InputError('standard input cannot be rewritten; name a file, or leave out --write');
  const refusals: Problem[] = [];
  const note = (error: unknown) => void refusals.push(...problemsOf(error));
  const { reports, problems } = await eachSpec(paths, async (workflow, path) => {
    await checkPolicyOf(workflow).catch(note);
    if (!write) return reportOn(workflow, path);
    const repaired = await repairFile(workflow, path).catch(note);
    return repaired ?? { ...reportOn(workflow, path), written: false };
  });
  return { reports, problems: [...problems, ...refusals] };
}
