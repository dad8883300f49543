import type { Aggregate, TraceStats } from '@edgewise/trace';
import { tableText } from './table.js';
import { type Paint, plural, printable } from './text.js';
import { durationText, usdText } from './units.js';

function section(heading: string, groups: Record<string, Aggregate>, paint: Paint): string {
  const rows = Object.entries(groups).map(([name, { count, medianMs, meanMs, costUsd }]) => [
    printable(name),
    String(count),
    durationText(medianMs),
    durationText(meanMs),
    costUsd === undefined ? '-' : usdText(costUsd),
  ]);
  if (rows.length === 0) return '';
  return `\n${tableText([[heading, 'attempts', 'median', 'mean', 'cost'].map((name) => paint.bold(name)), ...rows], { right: [1, 2, 3, 4] })}`;
}

export function statsText({ runIds, nodes, models }: TraceStats, paint: Paint): string {
  const tables = section('step', nodes, paint) + section('model', models, paint);
  return `${plural(runIds.length, 'run')}${tables ? `\n${tables}` : ', and no timed step\n'}`;
}
