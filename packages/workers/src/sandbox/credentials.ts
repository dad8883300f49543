// Where people keep credentials, and where each agent's program keeps its own state.
import os from 'node:os';
import path from 'node:path';

const atHome = (...names: string[]) => path.join(os.homedir(), ...names);

const STORES = `
  .ssh .gnupg .netrc .git-credentials .npmrc .pypirc .pgpass .docker .kube .azure .aws .password-store
  .cargo/credentials.toml .config/gh .config/gcloud .config/git/credentials .local/share/keyrings
`
  .trim()
  .split(/\s+/);

export interface AgentHome {
  dir: string;
  /** The variable that moves it, and the directory's name below that, if it has one. */
  variable: string;
  below?: string;
  settings: string[];
  /** The program rewrites this when it renews a token. */
  login: string;
}

export function agentHomes(): Record<'claude' | 'codex' | 'gemini', AgentHome> {
  const { CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env;
  const home = (dir: string, variable: string, login: string, settings: string[]) => ({
    dir,
    variable,
    login: path.join(dir, login),
    settings: settings.map((name) => path.resolve(dir, name)),
  });
  const claudeState = path.resolve(CLAUDE_CONFIG_DIR ?? os.homedir(), '.claude.json');
  const gemini = path.join(GEMINI_CLI_HOME ?? os.homedir(), '.gemini');
  return {
    claude: home(CLAUDE_CONFIG_DIR ?? atHome('.claude'), 'CLAUDE_CONFIG_DIR', '.credentials.json', [
      'settings.json',
      claudeState,
    ]),
    codex: home(CODEX_HOME ?? atHome('.codex'), 'CODEX_HOME', 'auth.json', ['config.toml']),
    gemini: { ...home(gemini, 'GEMINI_CLI_HOME', 'oauth_creds.json', ['settings.json', '.env']), below: '.gemini' },
  };
}

export function credentialStores(): string[] {
  const ofAgents = Object.values(agentHomes()).map(({ dir }) => dir);
  return [...STORES.map((name) => atHome(name)), atHome('.claude.json'), ...ofAgents];
}

/** The stores of the clouds whose variables an agent is given. */
export function cloudStores(inherited: readonly string[]): string[] {
  const byVariables = { 'AWS_*': '.aws', 'CLOUDSDK_*': '.config/gcloud' };
  return Object.entries(byVariables).flatMap(([names, store]) => (inherited.includes(names) ? atHome(store) : []));
}
