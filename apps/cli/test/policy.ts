import { parsePolicy } from '@edgewise/core/policy';
import { createHash } from 'node:crypto';
import { shellAgent } from './agents.js';
import { committed } from './repository.js';
import { after, editJournal, spec } from './runs.js';

export const POLICY = '.edgewise/policy.yaml';
export const USAGE = { inputTokens: 10, outputTokens: 5, costUsd: 0.1 };
export const ROLES = {
  builder: {
    profiles: ['author', 'spare', 'critic'],
    tools: ['Read', 'Bash'],
    mcp: ['docs'],
    writes: ['src/'],
    ceiling: { tokens: 100, usd: 1 },
  },
  reviewer: { profiles: ['critic', 'author'], tools: 'any' },
  deployer: { writes: ['deploy:staging'], effect: 'idempotent', approval: true },
};

export const reporting = (usage) => `echo '${JSON.stringify({ usage })}' > "$EDGEWISE_REPORT"`;
export const author = (usage = USAGE, rest = { tools: ['Read'] }) =>
  shellAgent(`echo ran >> ~/calls; ${reporting(usage)}; mkdir -p src; echo made > src/new.txt`, rest);
export const critic = (verdict = 'pass') =>
  shellAgent(`cat > ~/seen; ${reporting(USAGE)}; echo '{"verdict":"${verdict}"}'`, { tools: [] });

export const build = (rest) => ({
  id: 'build',
  role: 'builder',
  profile: 'author',
  prompt: 'Build.',
  writes: ['src/**'],
  ...rest,
});
export const review = (rest) => ({
  id: 'review',
  kind: 'verifier',
  role: 'reviewer',
  profile: 'critic',
  prompt: 'Judge.',
  freshContext: true,
  out: { verdict: 'pass|fail' },
  accept: { field: 'verdict', equals: 'pass' },
  ...rest,
});
export const gate = (rest) => ({ id: 'signoff', kind: 'gate', approvers: ['release@example.com'], ...rest });
export const chain = (...ids) => ids.slice(1).map((id, index) => after(ids[index], id));

export const digestOf = (text) =>
  parsePolicy(text, POLICY, (data) => createHash('sha256').update(data).digest('hex')).digest;

/** A committed project whose spec is bound to its policy. */
export function bound(nodes, edges = [], { roles = {}, profiles = {}, ...top } = {}) {
  const text = JSON.stringify({ approvers: ['release@example.com', 'Tester'], roles: { ...ROLES, ...roles } });
  const policy = digestOf(text);
  const p = committed(spec(nodes, edges, { policy, ...top }), { [POLICY]: text });
  p.writeHome('.gitconfig', '[user]\nname = Tester\nemail = tester@example.com\n');
  p.configure({ profiles: { author: author(), spare: author(), critic: critic(), rogue: author(), ...profiles } });
  const amend = (newNodes, newEdges, newTop = { policy }) => {
    p.write('w.json', spec(newNodes, newEdges, newTop));
    return p.resume('--amend', 'w.json', '--force');
  };
  const decided = () =>
    JSON.parse(editJournal(p.state, (db) => db.prepare('SELECT body FROM events WHERE seq = 0').get().body)).launch
      .policy;
  return { ...p, policy, decided, amend, validate: () => p.run(['validate', 'w.json']) };
}
