import type { Check, Step } from '@edgewise/core';
import type { DraftStep } from '../draft.js';
import { type Document, NO_WORK } from '../systems/document.js';
import { judgedCommand, verdictOf, verdictRequest } from './gates.js';
import type { Node, PostCheck } from './schema.js';

const ROLES = new Map<string, Pick<Step, 'model' | 'timeout'>>([
  ['researcher', { timeout: 600 }],
  ['strategist', { model: 'strong', timeout: 600 }],
  ['builder', { model: 'strong', timeout: 1200 }],
  ['qa', { model: 'strong' }],
  ['health_checker', { model: 'strong', timeout: 600 }],
  ['code_reviewer', { model: 'strong', timeout: 900 }],
  ['adversarial_tester', { model: 'strong', timeout: 1800 }],
  ['failure_analyst', { model: 'strong', timeout: 600 }],
  ['ceo', { model: 'strong', timeout: 3600 }],
  ['archivist', { model: 'cheap', timeout: 300 }],
  ['refiner', { model: 'strong', timeout: 600 }],
]);

const INTERACTIVE_VARIABLES = /\$\{?(HYPOTHESIS|EXP_ID|VERDICT)\b/;
const HAS_SIZE = "process.exit(require('node:fs').statSync(process.argv[1]).size >= Number(process.argv[2]) ? 0 : 1)";

/** Every step starts in its own copy of the project. */
const here = (text: string | null | undefined) => (text ?? '').replaceAll('{project_path}', '.').trim();

const listed = (verb: string, files: Node['reads']) => (files?.length ? `${verb}: ${files.toSorted().join(', ')}` : '');
const promptOf = (...parts: string[]) => parts.filter(Boolean).join('\n\n');

function checksOf({ path: written, must_exist, min_size, must_contain }: PostCheck, index: number): Check[] {
  const path = here(written);
  const words = must_contain?.flatMap((word) => ['-e', word]) ?? [];
  const commands = {
    exists: must_exist !== false && ['test', '-e', path],
    size: min_size && ['node', '-e', HAS_SIZE, '--', path, String(min_size)],
    contains: words.length > 0 && ['grep', '-qF', ...words, '--', path],
  };
  return Object.entries(commands).flatMap(([test, command]) =>
    command ? { id: `${test}-${index + 1}`, command } : [],
  );
}

function agentOf({ role, model, timeout, tools, prompt_template, reads, writes }: Node): Partial<Step> {
  const defaults = ROLES.get(role ?? '');
  const named = tools?.filter((tool) => typeof tool === 'string') ?? [];
  const intro = `Your role: ${role ?? 'agent'}.`;
  return {
    prompt: promptOf(intro, here(prompt_template), listed('Read', reads), listed('Write', writes)),
    ...(model ? { modelId: model } : { model: defaults?.model }),
    tools: named.length > 0 ? named : undefined,
    timeout: timeout ?? defaults?.timeout,
    worktree: true,
  };
}

function shellOf(node: Node, key: 'command' | 'evaluator_command', { note }: Document): string {
  const command = here(node[key]);
  const [, variable] = INTERACTIVE_VARIABLES.exec(command) ?? [];
  if (variable) note(['nodes', node.id, key], `no step sets $${variable}, so it comes from your environment`);
  return command;
}

function gateOf(node: Node, routed: string[], document: Document): Partial<Step> {
  const { id, evaluator_type, gate_prompt, reads } = node;
  if (evaluator_type === 'user') return { kind: 'gate', label: here(gate_prompt) || undefined };
  if (evaluator_type === 'fn') {
    const command = shellOf(node, 'evaluator_command', document);
    if (!command) document.block(['nodes', id], `the gate '${id}' has no evaluator_command`);
    return { model: null, command: judgedCommand(command), worktree: true, ...verdictOf(routed) };
  }
  const prompt = promptOf(here(gate_prompt), listed('Read', reads), verdictRequest(routed));
  return { kind: 'verifier', freshContext: true, ...ROLES.get('ceo'), prompt, ...verdictOf(routed) };
}

function functionOf(node: Node, document: Document): Partial<Step> {
  const { id, callable_name, focus } = node;
  const command = shellOf(node, 'command', document);
  if (focus) document.note(['nodes', id, 'focus'], `the focus of '${id}' is not passed to its command`);
  if (command) return { model: null, command: ['sh', '-c', command], worktree: true };
  if (!callable_name && node._type !== 'Study') return NO_WORK;
  document.note(
    ['nodes', id],
    `the code of '${id}' is not in this file. To run it, give --impl a function of that name`,
  );
  return { model: null, worktree: true };
}

function bodyOf(node: Node, routed: string[], document: Document): Partial<Step> {
  const type = node._type ?? 'FnNode';
  if (type === 'AgentNode') return agentOf(node);
  if (type === 'GateNode') return gateOf(node, routed, document);
  if (type === 'FnNode' || type === 'Study') return functionOf(node, document);
  if (type === 'ForkNode') return { kind: 'split', ...NO_WORK };
  if (type === 'JoinNode') return { kind: 'reduce', ...NO_WORK };
  document.block(
    ['nodes', node.id, '_type'],
    `a spec has nothing like the ${type} '${node.id}', so its step has no body`,
  );
  return { model: null };
}

/**
 * `writes` is left out, because there it names some of the files that a node writes, and in a spec all that it may.
 * `handedOn` are those that another node reads. They travel through git, which must not ignore them.
 */
export function stepOf(node: Node, routed: string[], handedOn: string[], document: Document): DraftStep {
  const body = bodyOf(node, routed, document);
  const checks = node.post_checks?.flatMap(checksOf) ?? [];
  if (body.worktree && handedOn.length > 0)
    checks.push({
      id: 'not-ignored-by-git',
      command: ['git', 'add', '--dry-run', '--ignore-missing', '--', ...handedOn],
    });
  return {
    id: node.id,
    at: document.at('nodes', node.id),
    ...body,
    reads: node.reads?.length ? node.reads.toSorted() : undefined,
    checks: checks.length > 0 ? checks : undefined,
    optional: (node.blocking === false && node._type !== 'GateNode') || undefined,
  };
}
