import type { Edge } from '@edgewise/core';
import type { Lines } from './collections.js';

export type Value = string | number | readonly string[];

const PLAIN = /^[A-Za-z_][\w./-]*(?: [\w./-]+)*$/;
// YAML 1.1 readers take these for booleans or null.
const RESERVED = /^(?:true|false|null|yes|no|on|off|y|n)$/i;

/** Writes new values the way the file does: as JSON, or as YAML with quotes only where needed. */
export class Spelling {
  readonly #json: boolean;

  constructor(json: boolean) {
    this.#json = json;
  }

  value(value: Value): string {
    if (typeof value === 'number') return String(value);
    if (typeof value !== 'string') return `[${value.map((item) => this.value(item)).join(', ')}]`;
    return !this.#json && PLAIN.test(value) && !RESERVED.test(value) ? value : JSON.stringify(value);
  }

  pair(key: string, value: Value): string {
    return `${this.value(key)}: ${this.value(value)}`;
  }

  /** One line in braces, unless the layout is a block or gives the indent of each key between the braces. */
  edge({ from, to, carries, order }: Edge, layout: { block?: boolean; indent?: string } = {}): Lines {
    const pairs = [this.pair('from', from), this.pair('to', to)];
    if (carries.length > 0) pairs.push(this.pair('carries', carries));
    if (order !== undefined) pairs.push(this.pair('order', order));
    if (layout.block) return pairs;
    if (layout.indent === undefined) return [`{ ${pairs.join(', ')} }`];
    return ['{', ...pairs.map((pair, index) => `${layout.indent}${pair}${index < pairs.length - 1 ? ',' : ''}`), '}'];
  }
}
