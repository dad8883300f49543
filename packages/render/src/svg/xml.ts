import { spelledOut } from '../text/clean.js';

const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML cannot hold most control characters even as references, and a terminal acts on them, so they are spelled out. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"\t\n\r\p{Bidi_Control}]/gu, (char) => NAMED[char] ?? `&#${char.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, spelledOut);
}

export const round = (value: number) => Math.round(value * 10) / 10;

export type Attributes = Record<string, string | number | undefined>;

/** Attributes are escaped here. Children are markup already. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : [` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`],
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

export const moved = (x: number, y: number) => `translate(${round(x)} ${round(y)})`;
