// What repair promises, worked out the slow and obvious way from plain spec data. It shares no code with the product.
// Resources are compared as strings, so it suits only specs whose paths are plain and distinct.

const share = (some = [], others = []) => some.some((item) => others.includes(item));
const isOutside = (resource) => resource.includes(':');

export const inputs = (step) => Object.keys(step.in ?? {});
export const outputs = (step) => [
  ...Object.keys(step.out ?? {}),
  ...(step.kind === 'gate' ? [...inputs(step), 'approved', 'note'] : []),
];

export const pairs = ({ nodes }) => nodes.flatMap((a) => nodes.filter((b) => b !== a).map((b) => [a, b]));
const stepOf = ({ nodes }, id) => nodes.find((step) => step.id === id);

/** Returns whether a path leads from one step to another. */
export function paths({ nodes, edges }) {
  const known = new Set(edges.filter(({ loop }) => !loop).map(({ from, to }) => `${from}>${to}`));
  for (const via of nodes) {
    for (const [a, b] of pairs({ nodes })) {
      if (known.has(`${a.id}>${via.id}`) && known.has(`${via.id}>${b.id}`)) known.add(`${a.id}>${b.id}`);
    }
  }
  return (a, b) => known.has(`${a.id}>${b.id}`);
}

const isBarrier = (step) =>
  step.kind === 'gate' ||
  step.integrate ||
  (step.effect ? step.effect === 'irreversible' : step.writes?.some(isOutside));

export function safeguard(earlier, later) {
  if (isBarrier(earlier) || isBarrier(later)) return 'barrier';
  const usesChecked = share(inputs(earlier), inputs(later)) || share(earlier.reads, later.reads);
  if (earlier.kind === 'verifier' && later.kind !== 'verifier' && (usesChecked || inputs(later).length === 0)) {
    return 'verifier';
  }
  return share(earlier.writes, later.reads) ? 'reads' : undefined;
}

export const collide = (a, b) =>
  share(a.worktree || b.worktree ? a.writes?.filter(isOutside) : a.writes, b.writes ?? []);

export function delivered(spec, { from, to, carries = [] }) {
  return carries.filter(
    (field) => outputs(stepOf(spec, from)).includes(field) && inputs(stepOf(spec, to)).includes(field),
  );
}

export function lacking(spec, step) {
  const brought = spec.edges.filter(({ to }) => to === step.id).flatMap((edge) => delivered(spec, edge));
  return inputs(step).filter((field) => !brought.includes(field));
}

/** The steps that repair may take a field from: the ancestors with it, or else the only other step that makes no cycle. */
export function suppliers(spec, step, field) {
  const leads = paths(spec);
  const possible = spec.nodes.filter(
    (other) => other !== step && outputs(other).includes(field) && !leads(step, other),
  );
  const above = possible.filter((other) => leads(other, step));
  return above.length > 0 || possible.length !== 1 ? above : possible;
}

/** Breadth first, in edge order. */
export function nearestAncestor(spec, step, field) {
  const sources = (target) => spec.edges.filter(({ to }) => to === target.id).map(({ from }) => stepOf(spec, from));
  const queue = sources(step);
  for (const next of queue) {
    if (outputs(next).includes(field)) return next;
    queue.push(...sources(next));
  }
  return undefined;
}

/** Repeats of an edge are judged as one. */
export function fakeEdges(spec) {
  const plain = spec.edges.filter(({ when, loop }) => !when && !loop);
  return plain.filter((edge) => {
    const [from, to] = [stepOf(spec, edge.from), stepOf(spec, edge.to)];
    const repeats = plain.filter((other) => other.from === edge.from && other.to === edge.to);
    if (repeats.some((other) => other.order || delivered(spec, other).length > 0)) return false;
    return !safeguard(from, to) && !to.join && !(to.kind === 'verifier' && from.kind !== 'verifier');
  });
}
