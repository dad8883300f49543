import type { Reading } from '@edgewise/ingest';
import { type SvgOptions, toExcalidraw, toMermaid, toSvg } from '@edgewise/render';
import { judge } from '../check/judge.js';
import { type Choice, readOne } from '../check/read.js';
import { writeOutput } from '../files.js';
import { chooseFormat, fencedFor } from './format.js';

export interface RenderRequest extends Omit<SvgOptions, 'findings' | 'after'>, Choice {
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

/** A graph with the findings that hold on it, and its repair. */
function view(reading: Reading) {
  const { findings, repaired } = judge(reading);
  return { graph: reading.workflow.graph, findings: findings.filter(({ phase }) => phase === 'raw'), repaired };
}

/** Draws a spec, writes the drawing to `out` if that is given, and returns it. */
export async function render({ spec, out, format: named, fix, compare, ...options }: RenderRequest): Promise<string> {
  const format = chooseFormat(named, out);
  const reading = await readOne(spec, options);
  const before = view(reading);
  const workflow = { ...reading.workflow, spec: before.repaired.spec, graph: before.repaired };
  const after = fix || compare ? view({ ...reading, workflow, loosened: undefined }) : before;
  const { graph, findings } = compare ? before : after;
  const drawing = WRITERS[format](graph, { ...options, findings, after: compare ? after : undefined });

  const text = format === 'mermaid' ? fencedFor(out, drawing) : drawing;
  if (out !== undefined) await writeOutput(out, text, spec);
  return text;
}
