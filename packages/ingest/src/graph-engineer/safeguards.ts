// What a workflow promises by way of files and people outside it.
import type { Document } from '../systems/document.js';
import { type Node, splitRef, type Workflow } from './schema.js';
import type { Scope } from './scope.js';

export function nameBindings({ role_policy, product_contract }: Workflow, { block }: Document): void {
  if (role_policy)
    block(
      ['role_policy'],
      'Edgewise does not read this role policy. Its own is .edgewise/policy.yaml, with a role on each step',
    );
  if (product_contract) block(['product_contract'], 'Edgewise cannot check that the product contract is unchanged');
}

function isIndependent(verifier: Node | undefined, producer: Node): boolean {
  if (verifier?.kind !== 'agent' || !verifier.required || verifier.permission !== 'read') return false;
  const profilesOf = ({ profile, fallback }: Node) => [profile, ...(fallback?.routes.map((one) => one.profile) ?? [])];
  return (
    !profilesOf(verifier).some((profile) => profilesOf(producer).includes(profile)) &&
    Object.values(verifier.inputs).some((reference) => splitRef(reference).node === producer.id) &&
    Object.values(verifier.outputs).some(({ acceptance_schema }) => acceptance_schema !== undefined)
  );
}

export function nameSafeguards({ node, block }: Scope, nodes: ReadonlyMap<string, Node>): void {
  const { id, authority, fallback, deployment, verification, join, needs } = node;
  if (authority || fallback?.routes.some((route) => route.authority))
    block(['authority'], `of the authority of '${id}', only the limits on total tokens and cost are carried over`);
  if (deployment) block(['deployment'], `Edgewise cannot hold '${id}' to the deployment target '${deployment.target}'`);
  if (verification?.risk === 'high')
    block(['verification'], `'${id}' has high risk, and this file does not name who may approve it`);
  if (
    verification?.risk === 'medium' &&
    !verification.verifiers.some((one) => isIndependent(nodes.get(one.node), node))
  )
    block(
      ['verification'],
      `'${id}' has medium risk, and no required, read-only verifier of another profile reads its output and has an acceptance_schema`,
    );
  if (join && join.policy !== 'all' && needs.some((need) => nodes.get(need)?.kind === 'approval'))
    block(['join'], `'${id}' counts an approval among its votes, and a join in a spec does not count gates`);
}
