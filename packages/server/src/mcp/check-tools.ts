import { lintSpecs, planSpec } from '@edgewise/api/check';
import { render } from '@edgewise/api/draw';
import { drillSpecs } from '@edgewise/api/drill';
import { InputError, type Problem } from '@edgewise/core';
import { z } from 'zod';
import { LONGEST_RESULT } from './bounded.js';
import { inside } from './repository.js';
import { type Answer, flag, spec, tool, word, words, workflow } from './tool.js';

const paths = words('Files and directories. By default, the whole repository');
const fix = flag('Use the repaired graph. The file is not changed');

function findings(checked: { reports: object[]; problems: Problem[]; failed: boolean }): Answer {
  if (checked.problems.length > 0) throw new InputError(checked.problems);
  const reports = checked.reports.map((report) => ({ ...report, source: undefined }));
  return { result: { failed: checked.failed, reports } };
}

export const checkTools = {
  lint: tool(
    { paths, strict: flag('Warnings count as failing too') },
    {
      description: 'Find needless waits and unguarded failures in workflows and plans. Nothing is executed',
      effect: 'reads',
      call: async ({ paths = [], strict }) =>
        findings(
          await lintSpecs(
            paths.map((path) => inside(path)),
            { failOn: strict ? ['warn'] : [] },
          ),
        ),
    },
  ),
  plan: tool(
    { spec, workflow, fix },
    {
      description: 'Show which steps can run together, and the critical path',
      effect: 'reads',
      call: async ({ spec, ...options }, { onWarning }) => ({
        result: await planSpec(inside(spec), { ...options, onWarning }),
      }),
    },
  ),
  render: tool(
    {
      spec,
      workflow,
      fix,
      compare: flag('Draw it before and after repair'),
      format: z.enum(['mermaid', 'svg', 'excalidraw']).optional().describe('By default, mermaid, or what out ends in'),
      out: word('A file to write, in place of returning the drawing').optional(),
    },
    {
      description: 'Draw a workflow',
      effect: 'writes',
      async call({ spec, out, format = out === undefined ? 'mermaid' : undefined, ...options }, { onWarning }) {
        const drawing = await render({ ...options, spec: inside(spec), out: inside(out), format, onWarning });
        if (out !== undefined) return { result: { wrote: out } };
        if (JSON.stringify({ drawing }).length > LONGEST_RESULT)
          throw new InputError('the drawing is too long to return. Name a file for it in out');
        return { result: { drawing } };
      },
    },
  ),
  drill: tool(
    { paths, args: words("The fields of a script's args, each as name=value") },
    {
      description: 'Kill each step in simulation, and say whether the run would still claim success',
      effect: 'reads',
      call: async ({ paths = [], args }) =>
        findings(
          await drillSpecs(
            paths.map((path) => inside(path)),
            { args },
          ),
        ),
    },
  ),
};
