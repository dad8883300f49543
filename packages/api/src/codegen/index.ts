import { type Generated, generate, TARGETS } from '@edgewise/codegen';
import { didYouMean, InputError } from '@edgewise/core';
import { type Repair, safeRepair } from '@edgewise/lint';
import { judge } from '../check/judge.js';
import { type Choice, readOne } from '../check/read.js';
import { writeOutput } from '../files.js';

export interface CodegenRequest extends Choice {
  /** A path, or `-` for standard input. */
  spec: string;
  /** `claude-code` (the default), `plain-ts`, `langgraph` or `skill`. */
  target?: string;
  /** The file to write, if any. */
  out?: string;
  /** Uses the repaired graph. */
  fix?: boolean;
  banner?: boolean;
}

/** Writes a workflow as code or as a skill, to `out` if that is given, and returns it. */
export async function codegen(request: CodegenRequest): Promise<Generated & { repairs: Repair[] }> {
  const { spec, target: named = 'claude-code', out, fix, banner, workflow: chosen } = request;
  const target = TARGETS.find((known) => known === named);
  if (!target)
    throw new InputError(
      `'${named}' is not a target${didYouMean(named, TARGETS) || '.'} Choose from: ${TARGETS.join(', ')}`,
    );
  const reading = await readOne(spec, request);
  if (target === 'skill' && (spec === '-' || !reading.runnable))
    throw new InputError(
      `a skill starts edgewise run on a file. Make one with: edgewise ingest ${spec} -o workflow.yaml`,
    );
  for (const { file, line, message } of reading.notes) request.onWarning?.(`${file}:${line}: ${message}`);

  const { workflow, loosened = workflow } = reading;
  const { graph, repairs } = fix ? safeRepair(loosened) : { graph: workflow.graph, repairs: [] };
  const flags = [...(fix ? ['--fix'] : []), ...(chosen === undefined ? [] : ['--workflow', chosen])];
  // Repair renumbers the edges, so a refusal is looked for in the graph as written first.
  if (repairs.length > 0) generate(workflow, target);
  const { text, notes } = generate({ ...workflow, spec: graph.spec, graph }, target, { banner, skill: { flags } });

  const errors = judge(reading).findings.filter(({ phase, severity }) => phase === 'raw' && severity === 'error');
  const fakes = errors.filter(({ rule }) => rule === 'FAKE_EDGE').length;
  if (fakes > 0 && !fix)
    notes.push(`this keeps ${fakes === 1 ? 'a fake edge' : `${fakes} fake edges`}, which --fix removes`);
  if (errors.length > fakes) notes.push(`the spec has lint errors. See: edgewise lint ${spec}`);
  if (out !== undefined) await writeOutput(out, text, spec);
  return { text, notes, repairs };
}
