// Generated specs of any size. Each step outputs one field and writes one file of its own.

/** For each shape, the steps that the step at `index` waits for. */
const PARENTS = {
  /** @param {number} index */
  chain: (index) => (index === 0 ? [] : [index - 1]),
  /** @type {(index: number, size: number) => number[]} One source, one sink, and all the rest between them. */
  wide: (index, size) => {
    if (index === size - 1) return Array.from({ length: size - 2 }, (_, worker) => worker + 1);
    return index === 0 ? [] : [0];
  },
  /** @type {(index: number, size: number) => number[]} A square, where each step has two parents in the row above. */
  layered: (index, size) => {
    const width = Math.round(Math.sqrt(size));
    const rowAbove = index - (index % width) - width;
    return rowAbove < 0 ? [] : [index, index + 1].map((column) => rowAbove + (column % width));
  },
};

/** @typedef {keyof typeof PARENTS} Shape */

export const SHAPES = /** @type {Shape[]} */ (Object.keys(PARENTS));

/**
 * A spec as YAML. In a chain, the target of a fake edge reads the first step's field, the farthest that a repair can
 * have to look; elsewhere it reads nothing for that edge.
 * @param {Shape} shape
 * @param {number} size
 * @param {number} [fakeEvery] Every edge with a multiple of this number carries nothing. By default none.
 */
export function generateSpec(shape, size, fakeEvery = Number.POSITIVE_INFINITY) {
  const [steps, edges] = [['nodes:'], ['edges:']];
  for (let index = 0; index < size; index++) {
    const parents = PARENTS[shape](index, size);
    const inputs = [];
    for (const parent of parents) {
      const isFake = edges.length % fakeEvery === 0;
      if (!isFake || shape === 'chain') inputs.push(`f${isFake ? 0 : parent}: string`);
      edges.push(`  - { from: n${parent}, to: n${index}, carries: [${isFake ? '' : `f${parent}`}] }`);
    }
    const fields = `in: { ${inputs.join(', ')} }, out: { f${index}: string }`;
    const guard = parents.length > 1 ? `, expects: ${parents.length}` : '';
    steps.push(
      `  - { id: n${index}, label: step ${index}, kind: worker, ${fields}, writes: [out/${index}.md]${guard} }`,
    );
  }
  return ['version: 1', `name: ${shape}-${size}`, ...steps, ...edges, ''].join('\n');
}
