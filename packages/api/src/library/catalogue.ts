// The workflows that a project can run by name: the bundled ones, and its own.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as compose from '@edgewise/compose';
import { library } from '@edgewise/compose/library';
import { didYouMean, InputError, isRecord, parseSpec, specText, unsuppliedInputs, type Workflow } from '@edgewise/core';
import { readSpec } from '@edgewise/core/node';

const OWN = '.edgewise/workflows';

export type KnobSettings = Readonly<Record<string, string>>;

export interface Loaded extends Pick<compose.Compiled, 'knobs' | 'memory'> {
  name: string;
  workflow: Workflow;
  /** What `--arg` must supply. */
  inputs: string[];
  /** Present if the workflow is a spec on disk. */
  specFile?: string;
}

export interface Entry {
  name: string;
  /** Absent for a bundled workflow. */
  file?: string;
  /** Absent for a project's module, which is not run until it is named. */
  goal: () => Promise<string | undefined>;
  load: (knobs?: KnobSettings) => Promise<Loaded>;
}

function loaded(name: string, workflow: Workflow, { knobs, memory }: Pick<Loaded, 'knobs' | 'memory'>): Loaded {
  return { name, workflow, knobs, memory, inputs: [...new Set(workflow.graph.vertices.flatMap(unsuppliedInputs))] };
}

function compiled(name: string, composed: compose.ComposedWorkflow, knobs?: KnobSettings): Loaded {
  const result = composed.compile(knobs);
  return loaded(name, parseSpec(specText(result.spec), `<${name}>`), result);
}

/** The module may export a function, which is handed the builder, so that the project need install nothing. */
async function importWorkflow(file: string, bundled: ReturnType<typeof library>): Promise<compose.ComposedWorkflow> {
  let exported: unknown;
  try {
    ({ default: exported } = (await import(pathToFileURL(file).href)) as { default: unknown });
    if (typeof exported === 'function')
      exported = await (exported as (tools: object) => unknown)({ ...compose, library: bundled });
  } catch (error) {
    throw new InputError([
      { file, message: `cannot load it: ${error instanceof Error ? error.message : String(error)}` },
    ]);
  }
  if (isRecord(exported) && typeof exported.compile === 'function')
    return exported as unknown as compose.ComposedWorkflow;
  throw new InputError([{ file, message: 'its default export must be a workflow, or a function that returns one' }]);
}

function ownEntry(file: string, bundled: ReturnType<typeof library>): Entry {
  const { name, ext } = path.parse(file);
  if (/^\.m?[jt]s$/.test(ext))
    return {
      name,
      file,
      goal: async () => undefined,
      load: async (knobs) => compiled(name, await importWorkflow(file, bundled), knobs),
    };
  return {
    name,
    file,
    goal: () =>
      readSpec(file).then(
        ({ spec }) => spec.goal,
        () => undefined,
      ),
    async load(knobs = {}) {
      if (Object.keys(knobs).length > 0)
        throw new InputError([{ file, message: 'a plain spec has no knobs. Give it inputs with --arg' }]);
      return { ...loaded(name, await readSpec(file), { knobs: {}, memory: {} }), specFile: file };
    },
  };
}

/** A project's workflow replaces a bundled one of the same name. `program` performs the steps that are code. */
export function catalogue(project: string, program?: readonly string[]): Entry[] {
  const bundled = library(program);
  const dir = path.join(project, OWN);
  const names = fs.existsSync(dir) && fs.statSync(dir).isDirectory() ? fs.readdirSync(dir).sort() : [];
  const own = names
    .filter((name) => /^[^.].*\.(ya?ml|json|m?[jt]s)$/.test(name))
    .map((name) => ownEntry(path.join(dir, name), bundled));
  const twin = own.find((entry) => own.find(({ name }) => name === entry.name) !== entry);
  if (twin)
    throw new InputError([
      { file: twin.file, message: `another file here is also the workflow '${twin.name}'. Rename one` },
    ]);
  const kept = bundled.workflows.filter(({ name }) => !own.some((entry) => entry.name === name));
  const entries = kept.map(
    (composed): Entry => ({
      name: composed.name,
      goal: async () => composed.compile().spec.goal,
      load: async (knobs) => compiled(composed.name, composed, knobs),
    }),
  );
  return [...entries, ...own];
}

export function entryNamed(entries: readonly Entry[], name: string): Entry {
  const entry = entries.find((known) => known.name === name);
  if (entry) return entry;
  throw new InputError(
    `there is no workflow '${name}'${
      didYouMean(
        name,
        entries.map((known) => known.name),
      ) || '.'
    } See: edgewise workflow list`,
  );
}
