import type { Adapter, Agent } from './adapter.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { command } from './command.js';
import { gemini } from './gemini.js';
import { openai } from './openai.js';

export const ADAPTERS: Record<Agent['adapter'], Adapter> = { claude, codex, gemini, command, openai };

export const ADAPTER_NAMES = Object.keys(ADAPTERS);
