import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '@edgewise/core';
import { type GraphAnswer, type Question, queryGraph } from '../graph/query.js';
import { DEFAULT_GRAPHIFY } from '../graph/sources.js';
import { DEFAULT_DIRECTORY } from '../graph/stored.js';
import { shown } from '../shown.js';

/** As `graph query` answers in the served directory, unless a link would lead it out of there. */
export async function provenanceOf(question: Question, where: { cwd: string; state: string }): Promise<GraphAnswer> {
  for (const name of [path.join(DEFAULT_DIRECTORY, 'graph.json'), DEFAULT_GRAPHIFY]) {
    const file = path.join(where.cwd, name);
    if (fs.existsSync(file) && fs.realpathSync(file) !== file)
      throw new InputError(`${name} is reached by a link, which the server does not follow. Use edgewise graph query`);
  }
  return shown(await queryGraph(question, where));
}
