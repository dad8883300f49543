import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { agentEnvironment, hasAgents } from '../../../tools/test/model/programs.js';
import { scriptedModel } from '../../../tools/test/model/server.js';
import { scratch } from '../../../tools/test/scratch.js';
import { generate, skillName, toSkill } from '../src/index.js';
import { AWKWARD } from './random-specs.js';
import { argsOf, inPrompt, onEngine, recorder } from './runners.js';
import { SURVEY, spec, surveyAnswers } from './specs.js';

function claude(words, cwd, url) {
  const running = promisify(execFile)('claude', words, { cwd, env: agentEnvironment(scratch({}), url) });
  running.child.stdin.end();
  return running;
}

describe.runIf(hasAgents)('the real Claude Code', () => {
  it.each([
    ['every agent alive', undefined, 9],
    ['one branch dead', 'two', 4],
  ])('runs a script as the engine runs its spec, with %s', async (_, dead, count) => {
    const cwd = scratch({ '.claude/workflows/survey.js': generate(SURVEY, 'claude-code').text });
    const { ask, ended } = recorder(surveyAnswers(dead));
    const perform =
      (id) =>
      ({ text }) => {
        // Claude Code indents a script's prompt before it passes it on.
        const { input, feedback } = inPrompt(text.replace(/^ {2}/gm, ''));
        try {
          return {
            answer: ask(id, input, {
              feedback,
              instance: id === 'read' ? ['one', 'two'].indexOf(input.urls) : undefined,
            }),
          };
        } catch {
          return { status: 500 };
        }
      };
    const model = await scriptedModel({
      ...Object.fromEntries(SURVEY.spec.nodes.map(({ id }) => [`TASK-${id}`, [perform(id), { say: 'done' }]])),
      '': [{ tool: 'Workflow', input: { name: 'survey', args: argsOf(SURVEY) } }, { say: 'done' }],
    });
    const { stdout } = await claude(
      ['-p', 'go', '--allowedTools', 'Workflow', '--output-format', 'stream-json', '--verbose'],
      cwd,
      model.url,
    );
    const { status } = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .find(({ subtype }) => subtype === 'task_notification');

    const expected = await onEngine(SURVEY, surveyAnswers(dead), cwd);
    expect(expected.calls).toHaveLength(count);
    expect(ended(status === 'completed')).toEqual(expected);
    const asked = (id) => model.requests.find(({ marker }) => marker === `TASK-${id}`);
    expect(asked('plan').text).toContain('costs ${6*7} with `npm test`');
    expect(asked('read').body.model).toContain('haiku');
  });

  it('passes skills under plugin validate --strict', async () => {
    const manifest = { name: 'flows', version: '1.0.0', description: 'Workflows', author: { name: 'Edgewise' } };
    const skills = AWKWARD.map((text) => [
      `skills/${skillName(text)}/SKILL.md`,
      toSkill(spec([{ id: 'a', in: { [text]: 'string' } }], [], { name: text, goal: `${text}: ---` })),
    ]);
    const cwd = scratch({ '.claude-plugin/plugin.json': JSON.stringify(manifest), ...Object.fromEntries(skills) });
    const { url } = await scriptedModel({});
    await claude(['plugin', 'validate', '--strict', cwd], cwd, url);
    fs.writeFileSync(path.join(cwd, skills[0][0]), 'No front matter');
    await expect(claude(['plugin', 'validate', '--strict', cwd], cwd, url)).rejects.toMatchObject({ code: 1 });
  });
});
