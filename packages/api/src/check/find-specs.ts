import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isRecord, LIMITS } from '@edgewise/core';
import { glob } from 'tinyglobby';

const NOT_THE_USERS = [
  'node_modules',
  '.git',
  '.hg',
  '.svn',
  '.venv',
  'venv',
  'vendor',
  'dist',
  'target',
  'coverage',
  '.next',
  '.turbo',
  '.cache',
];

/** Kubernetes and n8n files also have a `name` and `nodes`. */
const FOREIGN_KEYS = ['apiVersion', 'connections'];

/** Read from the text, because a spec with broken syntax must be reported and not skipped. */
function topLevelKeys(content: string): string[] {
  try {
    const data: unknown = JSON.parse(content);
    return isRecord(data) ? Object.keys(data) : [];
  } catch {
    const body = content.replace(/^[ \t]*(#|---|%).*$/gm, '');
    if (body.trimStart().startsWith('{'))
      return Array.from(body.matchAll(/[{,]\s*["']?(\w+)["']?\s*:/g), ([, key = '']) => key);
    const keys = [...body.matchAll(/^( *)["']?([\w$-]+)["']?[ \t]*:/gm)];
    return keys.filter(([, indent]) => indent === keys[0]?.[1]).map(([, , key = '']) => key);
  }
}

async function mayBeSpec(file: string): Promise<boolean> {
  // A file that cannot be read stays in, so that the reason is reported.
  const content = await text(createReadStream(file, { end: LIMITS.specBytes })).catch(() => undefined);
  if (content === undefined) return true;
  if (!content.includes('nodes')) return false;
  const keys = topLevelKeys(content);
  return keys.includes('name') && keys.includes('nodes') && !FOREIGN_KEYS.some((key) => keys.includes(key));
}

/** The specs in a directory and below it, by name. */
export async function findSpecs(directory: string): Promise<string[]> {
  const ignore = NOT_THE_USERS.map((name) => `**/${name}/**`);
  const names = await glob('**/*.{yaml,yml,json}', { cwd: directory, dot: true, followSymbolicLinks: false, ignore });
  const specs: string[] = [];
  for (const name of names.sort()) if (await mayBeSpec(join(directory, name))) specs.push(join(directory, name));
  return specs;
}
