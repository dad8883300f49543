import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readWorkflows } from '@edgewise/ingest';
import { expect, it } from 'vitest';
import { scratch } from '../../../tools/test/scratch.js';
import { generate } from '../src/index.js';
import { randomSpecs } from './random-specs.js';

const PACKAGE = path.resolve(import.meta.dirname, '..');
const SPECS = Number(process.env.CODEGEN_SPECS ?? 40);

/** Only the order of a step's own inbound edges has a meaning. */
function normal({ spec, graph }) {
  const links = graph.vertices
    .flatMap(({ inbound }) => inbound)
    .concat(graph.links.filter(({ kind }) => kind === 'loop').sort((a, b) => a.from.index - b.from.index));
  return { ...spec, edges: links.map(({ edge }) => ({ ...edge, carries: edge.carries.toSorted() })) };
}

const readBack = async (text) => (await readWorkflows(text, 'flow.ts'))[0];

it('gives an equal spec when plain-ts is ingested', async () => {
  for (const workflow of randomSpecs(SPECS * 3, true)) {
    const { workflow: read, notes } = await readBack(generate(workflow, 'plain-ts').text);
    expect(normal(read)).toEqual(normal(workflow));
    expect(notes).toEqual([]);
  }
});

it('writes TypeScript that compiles under strict', () => {
  const dir = scratch({});
  fs.symlinkSync(path.join(PACKAGE, 'node_modules'), path.join(dir, 'node_modules'));
  const workflows = [...randomSpecs(SPECS), ...randomSpecs(SPECS, true)];
  for (const [at, workflow] of workflows.entries()) {
    const targets = at % 4 === 0 ? ['plain-ts', 'langgraph'] : ['plain-ts'];
    for (const target of targets)
      fs.writeFileSync(path.join(dir, `${target}-${at}.mts`), generate(workflow, target).text);
  }
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noUnusedLocals: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2022',
    module: 'nodenext',
    types: ['node'],
    typeRoots: [path.join(PACKAGE, '../../node_modules/@types')],
  };
  fs.writeFileSync(path.join(dir, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const { status, stdout } = spawnSync(path.join(PACKAGE, '../../node_modules/.bin/tsc'), ['-p', dir], {
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
