import fs from 'node:fs';
import { parseSpec } from '@edgewise/core';
import { lint } from '../src/index.js';

export const fixture = (name) =>
  parseSpec(fs.readFileSync(new URL(`fixtures/${name}.yaml`, import.meta.url), 'utf8'), `${name}.yaml`);

export const parseData = (spec) => parseSpec(JSON.stringify(spec));

/** A workflow from a map of steps by id, and edges. `a>b x y` is an edge that carries x and y; a pair adds keys. */
export function workflow(steps, ...edges) {
  const edgeOf = (edge) => {
    const [text, more] = [edge].flat();
    const [from, to, ...carries] = text.split(/[> ]/);
    return { from, to, carries, ...more };
  };
  const nodes = Object.entries<object>(steps).map(([id, step]) => ({ id, ...step }));
  return parseData({ name: 'test', nodes, edges: edges.map(edgeOf) });
}

export const fields = (names) => Object.fromEntries(names.map((name) => [name, 'string']));

/** A step's `in` and `out`, each from names with spaces between them. */
export const io = (inputs, outputs = '') => ({
  in: fields(inputs.match(/\S+/g) ?? []),
  out: fields(outputs.match(/\S+/g) ?? []),
});

export const brief = (findings) =>
  findings.map(({ rule, nodes, phase }) => [rule, ...nodes, ...(phase === 'raw' ? [] : ['(repaired)'])].join(' '));

/** The steps named by each finding of one rule on the spec as written. */
export const found = (rule, steps, ...edges) =>
  lint(workflow(steps, ...edges))
    .findings.filter((finding) => finding.rule === rule && finding.phase === 'raw')
    .map(({ nodes }) => nodes.join(' '));

export const edgesOf = ({ spec }) =>
  spec.edges.map(({ from, to, carries, order }) =>
    [`${from}>${to}`, ...carries, ...(order ? ['(order)'] : [])].join(' '),
  );
