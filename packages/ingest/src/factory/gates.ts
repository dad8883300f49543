// A gate is a plain step with a verdict. Its ways on are routes, and its way back is a loop edge.
import type { Edge, Predicate, Step } from '@edgewise/core';
import { isPersonGate, type Node } from './schema.js';

const RELOOPS = 3;

/** Runs a gate's shell command, and turns its exit code and stdout into a verdict. A command that cannot run has none. */
const JUDGE = `const { status, stdout } = require('node:child_process').spawnSync('sh', ['-c', process.argv[1]], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], maxBuffer: 2 ** 24 });
if (status === null || status >= 126) process.exit(status ?? 1);
process.stderr.write(stdout);
let said = stdout.trim();
try { const { passed } = JSON.parse(said); if (passed !== undefined) said = passed === true ? 'pass' : 'fail'; } catch {}
const verdict = status !== 0 ? 'halt' : /^(pass|proceed)/i.test(said) ? 'proceed' : /^reloop/i.test(said) ? 'reloop' : 'halt';
console.log(JSON.stringify({ verdict, feedback: stdout.trim().replace(/^reloop:?\\s*/i, '').slice(0, 8000) }));`;

const MEANINGS = new Map([
  ['proceed', 'proceed if the work may go on'],
  ['reloop', 'reloop if it must be done again'],
  ['halt', 'halt if it must stop'],
]);

export const judgedCommand = (command: string) => ['node', '-e', JUDGE, '--', command];

/** What a command or an agent outputs as a gate. `routed` are the verdicts that have an edge; any other fails it. */
export function verdictOf(routed: string[]): Pick<Step, 'out' | 'accept'> {
  const accepted = [...new Set(['proceed', ...routed])];
  return {
    out: { verdict: [...new Set([...accepted, 'halt'])].join('|'), feedback: 'string' },
    accept: { field: 'verdict', in: accepted },
  };
}

export function verdictRequest(routed: string[]): string {
  const offered = [...MEANINGS].filter(([verdict]) => verdict !== 'reloop' || routed.includes(verdict));
  return `Give your verdict: ${offered.map(([, meaning]) => meaning).join('; ')}. Say why in feedback.`;
}

export function whenOf(gate: Node | undefined, verdict: string): Predicate {
  return isPersonGate(gate)
    ? { field: 'approved', equals: verdict === 'proceed' }
    : { field: 'verdict', equals: verdict };
}

export function reloopOf(gate: Node | undefined): Pick<Edge, 'carries' | 'when' | 'loop'> {
  return {
    carries: [isPersonGate(gate) ? 'note' : 'feedback'],
    when: whenOf(gate, 'reloop'),
    loop: { max: (gate?.max_iterations ?? RELOOPS) + 1 },
  };
}
