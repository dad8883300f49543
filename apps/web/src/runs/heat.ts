import { InputError, isRecord } from '@edgewise/core';
import { durationText, usdText } from '@edgewise/trace';
import type { History } from './history';

/** One number for each measured step. The others are left out. */
export interface Heat {
  metric: string;
  unit: string;
  source: string;
  values: Map<string, number>;
}

export const LARGEST_HEAT_FILE = 16 * 2 ** 20;

export function heatOfRun({ steps }: History, by: 'time' | 'cost'): Heat {
  const values = [...steps].flatMap(([node, { ms, usd }]) => {
    const value = by === 'time' ? ms : usd;
    return value === undefined ? [] : [[node, value] as const];
  });
  return { metric: by, unit: by === 'time' ? 'ms' : 'usd', source: 'this run', values: new Map(values) };
}

/** Reads what `trace stats --heat` and `retro --heat` write, ours or ccgrapher's. */
export function parseHeat(text: string, name: string): Heat {
  const refusal = (cause: string) =>
    new InputError(`${name} is not a heat file: ${cause}. Make one with edgewise trace stats RUN --heat FILE`);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw refusal('it is not JSON in UTF-8');
  }
  if (!isRecord(data) || data.v !== 1) throw refusal('its "v" is not 1');
  const word = (key: string) => {
    const value = data[key];
    if (typeof value === 'string' && value !== '') return value;
    throw refusal(`it names no "${key}"`);
  };
  if (!isRecord(data.values)) throw refusal('it has no "values"');
  const values = Object.entries(data.values).map(([node, value]) => {
    if (typeof value === 'number' && Number.isFinite(value)) return [node, value] as const;
    throw refusal(`the value of '${node}' is not a number`);
  });
  return { metric: word('metric'), unit: word('unit'), source: word('source'), values: new Map(values) };
}

export function heatText({ unit }: Heat, value: number): string {
  if (unit === 'ms') return durationText(value);
  return unit === 'usd' ? usdText(value) : `${Number(value.toFixed(2))} ${unit}`;
}

/** Each of these steps' value as a share of the greatest among them. */
export function heatShares({ values }: Heat, nodes: readonly string[]): { most?: number; shares: Map<string, number> } {
  const known = nodes.flatMap((node) => {
    const value = values.get(node);
    return value === undefined ? [] : { node, value };
  });
  const most = known.reduce((max, { value }) => Math.max(max, value), 0);
  return {
    most: known.length > 0 ? most : undefined,
    shares: new Map(known.map(({ node, value }) => [node, most > 0 ? Math.max(0, value) / most : 0])),
  };
}
