// The workflows as a Claude Code plugin, and a session on one of them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { skillName, toSkill } from '@edgewise/codegen';
import { InputError } from '@edgewise/core';
import { execa } from 'execa';
import { writeOutput } from '../files.js';
import { catalogue, entryNamed, type Loaded } from './catalogue.js';
import { type LaunchOptions, prepareWorkflow } from './launch.js';
import type { Choice } from './request.js';

const PLUGIN = 'edgewise-workflows';
const skillOf = (name: string) => skillName(`workflow-${name}`);

function skillText({ name, workflow, inputs }: Loaded): string {
  // The name goes into a shell line that an agent runs.
  if (!/^\w[\w.-]*$/.test(name))
    throw new InputError(`to be a skill, the workflow '${name}' needs a name of letters, digits and hyphens`);
  const takesFocus = inputs.length === 1 && inputs[0] === 'focus';
  return toSkill(workflow, {
    name: skillOf(name),
    start: `edgewise workflow run ${name}`,
    ...(takesFocus && {
      argumentHint: '[what to work on, or an issue number]',
      inputs:
        'If the request says what to work on, add `--focus=TEXT` with its words or its issue number, quoted for the shell. If the run is in a new directory, it says so: give every later command there.',
    }),
  });
}

async function writePlugin(dir: string, version: string, skills: [name: string, text: string][]): Promise<string[]> {
  const manifest = {
    name: PLUGIN,
    version,
    description: 'Runs Edgewise workflows, with Claude Code performing their agent steps',
    author: { name: 'The Edgewise Authors' },
  };
  const manifestFile = path.join(dir, '.claude-plugin/plugin.json');
  if (fs.existsSync(manifestFile) && !fs.readFileSync(manifestFile, 'utf8').includes(`"${PLUGIN}"`))
    throw new InputError([{ file: manifestFile, message: 'this is another plugin. Give --out another directory' }]);
  const files = new Map(skills.map(([name, text]) => [path.join(dir, 'skills', skillOf(name), 'SKILL.md'), text]));
  if (files.size < skills.length) throw new InputError('two workflows would be skills of the same name. Rename one');
  await writeOutput(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);
  for (const [file, text] of files) await writeOutput(file, text);
  return [...files.keys()];
}

/** Writes a plugin with a skill for each workflow, and returns the skills' files. */
export async function exportSkills(project: string, out: string, version: string): Promise<string[]> {
  const all = await Promise.all(catalogue(project).map(({ load }) => load()));
  return writePlugin(
    out,
    version,
    all.map((loaded) => [loaded.name, skillText(loaded)]),
  );
}

/** Starts Claude Code on a skill that runs exactly this choice, and returns its exit code. */
export async function runInteractively(choice: Choice, given: LaunchOptions, version: string): Promise<number> {
  const { spec, options } = await prepareWorkflow(choice, { ...given, external: true });
  const { workflow } = await entryNamed(catalogue(choice.dir), choice.name).load(given.knobs);
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'edgewise-session-'));
  // Ctrl-C belongs to Claude Code while it has the terminal.
  const ignore = () => {};
  process.on('SIGINT', ignore);
  try {
    const flags = [
      ...[...(options.args ?? [])].flatMap(([name, texts]) => texts.map((text) => `--arg=${name}=${text}`)),
      ...Object.entries(options.budget ?? {}).map(([name, limit]) => `--budget=${name}=${limit}`),
      ...Object.entries({
        'run-id': options.runId,
        impl: options.impl,
        concurrency: options.concurrency,
        timeout: options.timeout,
      }).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${value}`)),
    ];
    // Scripts, so that the user's words never pass through the model, and `edgewise` is this one even if none is installed.
    const script = (name: string, words: readonly string[]) => {
      const line = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
      fs.writeFileSync(path.join(dir, 'bin', name), `#!/bin/sh\nexec ${line} "$@"\n`, { mode: 0o700 });
    };
    fs.mkdirSync(path.join(dir, 'bin'));
    script('edgewise', given.edgewise);
    script('edgewise-start', [...given.edgewise, 'run', spec, ...flags]);
    const name = skillOf(choice.name);
    const skill = toSkill(workflow, {
      name,
      start: 'edgewise-start',
      argumentHint: '',
      inputs: "It has the user's request already. Add no flags.",
    });
    await writePlugin(dir, version, [[choice.name, skill]]);

    const env = {
      PATH: [path.join(dir, 'bin'), process.env.PATH].join(path.delimiter),
      ...(options.state && { EDGEWISE_STATE: options.state }),
    };
    const result = await execa('claude', ['--plugin-dir', dir, '--', `/${PLUGIN}:${name}`], {
      cwd: choice.dir,
      env,
      stdio: 'inherit',
      reject: false,
    });
    if (result.code === 'ENOENT')
      throw new InputError('--interactive starts Claude Code, and claude is not on PATH. See: edgewise doctor');
    return result.exitCode ?? 1;
  } finally {
    process.off('SIGINT', ignore);
    fs.rmSync(dir, { recursive: true, force: true });
  }
}
