import { isOutsideResource } from '@edgewise/core';
import { StepSets } from '../analysis/step-sets.js';
import { type Rule, stepPath } from '../rule.js';

export const readBeforeWrite: Rule = {
  id: 'READ_BEFORE_WRITE',
  severity: 'warn',
  summary: 'A step reads a file without waiting for any step that writes it.',
  *check({ graph, resources }) {
    if (!graph.vertices.some(({ step }) => step.reads)) return;
    const sets = new StepSets(graph, ({ step }) => resources.isShared(step));
    const writersOf = resources.users(sets, ({ writes }) => writes);
    const ancestorsOf = sets.ancestors();
    for (const reader of sets.members) {
      for (const [index, file] of reader.step.reads?.entries() ?? []) {
        if (isOutsideResource(file)) continue;
        const writers = writersOf([file]);
        const writer = sets.latest(writers);
        if (!writer || (writers & (ancestorsOf(reader) | sets.of(reader))) !== 0n) continue;
        yield {
          steps: [writer, reader],
          culprit: reader,
          subject: file,
          at: stepPath(reader, 'reads', index),
          message: `'${reader.id}' reads '${file}' without waiting for '${writer.id}', which writes it`,
          fix: `make '${reader.id}' wait for '${writer.id}'; if it should read the old content, allow this rule on '${reader.id}'`,
        };
      }
    }
  },
};
