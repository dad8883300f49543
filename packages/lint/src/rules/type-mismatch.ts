import { type Descriptor, didYouMean, type Link, outputNames, outputOf, type Vertex } from '@edgewise/core';
import { typesAgree } from '../analysis/types-agree.js';
import { arrow, type Defect, edgePath, onLink, type Rule } from '../rule.js';

const shown = (descriptor: Descriptor) => (typeof descriptor === 'string' ? descriptor : JSON.stringify(descriptor));

function notOutput(link: Link, field: string, verb: string): Pick<Defect, 'subject' | 'message' | 'fix'> {
  const { id, step } = link.from;
  return {
    subject: field,
    message: `${arrow(link)} ${verb} '${field}', which '${id}' does not output`,
    fix: `add '${field}' to the out of '${id}', or take it off the edge${didYouMean(field, outputNames(step))}`,
  };
}

function* unknownFields(link: Link): Generator<Defect> {
  const { step } = link.from;
  for (const [index, field] of link.edge.carries.entries()) {
    if (outputOf(step, field) !== undefined) continue;
    yield { ...onLink(link), at: edgePath(link, 'carries', index), ...notOutput(link, field, 'carries') };
  }
  const tested = link.edge.when?.field;
  if (tested === undefined || outputOf(step, tested) !== undefined) return;
  const [field = tested] = tested.split('.');
  if (outputOf(step, field) === undefined) {
    yield { ...onLink(link), at: edgePath(link, 'when', 'field'), ...notOutput(link, field, 'tests') };
  }
}

function* disagreements(vertex: Vertex): Generator<Defect> {
  const { step } = vertex;
  const suppliers = new Map<string, number>();
  for (const { fields } of vertex.inbound)
    for (const field of fields) suppliers.set(field, (suppliers.get(field) ?? 0) + 1);
  for (const link of [...vertex.inbound, ...vertex.feedback]) {
    for (const field of link.fields) {
      const sent = outputOf(link.from.step, field);
      const read = Object.hasOwn(step.in, field) ? step.in[field] : undefined;
      const collected = link.from.step.fanOut !== undefined || (suppliers.get(field) ?? 0) > 1;
      if (sent === undefined || read === undefined) continue;
      if (typesAgree(sent, read, { collected, spread: step.fanOut?.over === field })) continue;
      yield {
        ...onLink(link),
        subject: field,
        at: edgePath(link, 'carries', link.edge.carries.indexOf(field)),
        message: `'${link.from.id}' outputs '${field}' as ${shown(sent)}, but '${vertex.id}' reads it as ${shown(read)}`,
        fix: `give '${field}' the same type at both ends`,
      };
    }
  }
}

export const typeMismatch: Rule = {
  id: 'TYPE_MISMATCH',
  severity: 'warn',
  summary: 'The two ends of an edge disagree about a field.',
  *check({ graph }) {
    for (const vertex of graph.vertices) yield* disagreements(vertex);
    for (const link of graph.links) yield* unknownFields(link);
  },
};
