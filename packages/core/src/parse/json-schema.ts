import * as z from 'zod/mini';
import { specSchema } from './schema.js';

/** The JSON Schema for editors. It is published as `edgewise.schema.json`, and a test keeps that file current. */
export function editorSchema(): object {
  const schema = z.toJSONSchema(specSchema, {
    target: 'draft-7',
    io: 'input',
    override: ({ jsonSchema }) => {
      if (!jsonSchema.properties) return;
      jsonSchema.patternProperties = { '^x-': {} };
      jsonSchema.additionalProperties = false;
    },
  });
  return { title: 'Edgewise workflow', ...schema };
}
