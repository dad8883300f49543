import fs from 'node:fs';
import path from 'node:path';
import { missingPrograms, PROGRAMS } from '../../agent-programs.mjs';

/** For `describe.runIf`. The global set-up reports a skip, and in CI refuses it. */
export const hasAgents = missingPrograms().length === 0;

const codexConfig = (url) => `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`;

const GEMINI_SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  model: { name: 'gemini-2.5-pro' },
};

/**
 * Sets the pinned programs up in a temporary `home`, to use the scripted model at `url` with a dummy key.
 * Returns the whole environment that they need, with `claude`, `codex` and `gemini` first on its PATH.
 */
export function agentEnvironment(home, url) {
  const inHome = (directory, name) => {
    fs.mkdirSync(path.join(home, directory), { recursive: true });
    return path.join(home, directory, name);
  };
  for (const { program, file } of PROGRAMS) fs.symlinkSync(file, inHome('bin', program));
  fs.writeFileSync(inHome('.codex', 'config.toml'), codexConfig(url));
  fs.writeFileSync(inHome('.gemini', 'settings.json'), JSON.stringify(GEMINI_SETTINGS));
  return {
    HOME: home,
    PATH: [path.join(home, 'bin'), process.env.PATH].join(path.delimiter),
    // The scripted model tunnels nothing, so an HTTPS call to any other host ends there.
    HTTPS_PROXY: url,
    NO_PROXY: '127.0.0.1',
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_RETRIES: '0',
    OPENAI_API_KEY: 'dummy',
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: 'dummy',
  };
}
