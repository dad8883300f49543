import { InputError } from '@edgewise/core';
import { causeOf } from '@edgewise/core/node';
import { PULL_REQUEST_FIELDS } from '@edgewise/ingest/retro';
import { execa } from 'execa';

const TIMEOUT_MS = 120_000;

/** `owner/repo`, perhaps after a host. A path that starts with a dot or a slash is none. */
export const isGitHubName = (target: string) => /^(\w[\w.-]*\/)?\w[\w-]*\/[\w.-]+$/.test(target);

export async function pullRequestsOf(repo: string, limit: number): Promise<unknown> {
  const refuse = (cause: string) =>
    new InputError(`${cause}. With no network, use --from-json, or name a clone as a path, such as ./${repo}`);
  const args = [
    'pr',
    'list',
    '--repo',
    repo,
    '--state',
    'merged',
    '--limit',
    String(limit),
    '--json',
    PULL_REQUEST_FIELDS,
  ];
  const result = await execa('gh', args, {
    // Either would colour the JSON.
    env: { CLICOLOR_FORCE: undefined, GH_FORCE_TTY: undefined },
    stdin: 'ignore',
    timeout: TIMEOUT_MS,
    reject: false,
  });
  if (result.code === 'ENOENT') throw refuse('the GitHub CLI, gh, is not on PATH');
  if (result.timedOut) throw refuse(`gh gave no answer in ${TIMEOUT_MS / 1000} seconds`);
  if (result.failed)
    throw refuse(`gh failed: ${result.stderr?.trim() || causeOf(result.cause ?? result.shortMessage)}`);
  try {
    return JSON.parse(result.stdout);
  } catch {
    throw refuse('gh printed something other than JSON');
  }
}
