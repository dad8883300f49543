import { agentEnvironment } from '../../../tools/test/model/programs.js';
import { scriptedModel } from '../../../tools/test/model/server.js';
import { committed } from './repository.js';

/** A profile whose agent is a shell script. */
export const shellAgent = (script, rest = {}) => ({ adapter: 'command', command: ['sh', '-c', script], ...rest });

/** A `committed` project in which the profiles `claude`, `codex` and `gemini` are the real programs on a scripted model. */
export async function realAgentProject(text, scripts, files = {}) {
  const base = committed(text, files);
  const model = await scriptedModel(scripts);
  Object.assign(base.env, agentEnvironment(base.home, model.url));
  return { ...base, model };
}
