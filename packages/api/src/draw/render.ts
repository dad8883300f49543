import { fstatSync, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError, type Workflow } from '@edgewise/core';
import { readSpec } from '@edgewise/core/node';
import { lint } from '@edgewise/lint';
import { type SvgOptions, toExcalidraw, toMermaid, toSvg } from '@edgewise/render';
import { writeOutput } from '../files.js';
import { chooseFormat, extensionOf } from './format.js';

export interface RenderRequest extends Omit<SvgOptions, 'findings' | 'after'> {
  /** A path, or `-` for standard input. */
  spec: string;
  /** The file to write, if any. */
  out?: string;
  /** `svg`, `mermaid` or `excalidraw`. By default, what the extension of `out` means. */
  format?: string;
  /** Draws the repaired graph. */
  fix?: boolean;
  /** Draws the graph as written and as repaired, side by side. */
  compare?: boolean;
}

const WRITERS = { svg: toSvg, mermaid: toMermaid, excalidraw: toExcalidraw };

/** Compares the files themselves, so that a link or another spelling of the path is caught too. */
async function isTheSpec(out: string, spec: string): Promise<boolean> {
  const statOf = (file: string): Promise<Stats | undefined> => stat(file).catch(() => undefined);
  const [target, source] = [await statOf(out), spec === '-' ? fstatSync(0) : await statOf(spec)];
  return target?.isFile() === true && target.dev === source?.dev && target.ino === source.ino;
}

/** A graph with the findings that hold on it, and its repair. */
function view(workflow: Workflow) {
  const { findings, repaired } = lint(workflow);
  return { graph: workflow.graph, findings: findings.filter(({ phase }) => phase === 'raw'), repaired };
}

/** Draws a spec, writes the drawing to `out` if that is given, and returns it. */
export async function render({ spec, out, format: named, fix, compare, ...options }: RenderRequest): Promise<string> {
  const format = chooseFormat(named, out);
  if (out !== undefined && (await isTheSpec(out, spec))) {
    throw new InputError([{ file: out, message: 'this is the spec itself. Give --out another name' }]);
  }

  const workflow = await readSpec(spec);
  const before = view(workflow);
  const after = fix || compare ? view({ ...workflow, spec: before.repaired.spec, graph: before.repaired }) : before;
  const { graph, findings } = compare ? before : after;
  const drawing = WRITERS[format](graph, { ...options, findings, after: compare ? after : undefined });

  const text = format === 'mermaid' && extensionOf(out) === '.md' ? `\`\`\`mermaid\n${drawing}\`\`\`\n` : drawing;
  if (out !== undefined) await writeOutput(out, text);
  return text;
}
