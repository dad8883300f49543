// Runs secretlint's recommended rules. Its own engine is asynchronous, keeps a profile of every call, and obeys
// `secretlint-disable` comments in the text, so the rules are called directly.
import { createRequire } from 'node:module';
import type { SecretMatch } from './find.js';

interface Message {
  id: string;
  data: Record<string, unknown>;
}

interface Rule {
  meta: { id: string; type: string; docs?: { url: string } };
  create(
    context: {
      createTranslator(): (id: string, data?: Message['data']) => Message;
      report(found: { message: Message; range: [number, number] }): void;
    },
    options: object,
  ): { file(source: { content: string; filePath: string; ext: string }): void };
}

/** No credential that the rules know is shorter, so other text never loads them. */
const LONG_WORD = /\S{16}/;

function load(): (text: string) => SecretMatch[] {
  const { rules } = createRequire(import.meta.url)('@secretlint/secretlint-rule-preset-recommend') as { rules: Rule[] };
  let content = '';
  let matches: SecretMatch[] = [];
  const scannerOf = (rule: Rule) =>
    rule.create(
      {
        createTranslator:
          () =>
          (id, data = {}) => ({ id, data }),
        report({ message, range: [from, to] }) {
          if (message.id === 'AWSAccountID') return;
          // Some rules give the secret's length, but the place of the name before it.
          const value = Object.values(message.data).find(
            (part) => typeof part === 'string' && part.length === to - from,
          );
          const start = typeof value === 'string' ? Math.max(from, content.indexOf(value, from)) : from;
          const name = rule.meta.id.replace('@secretlint/secretlint-rule-', '');
          matches.push({ rule: name, start, end: start + to - from, citation: rule.meta.docs?.url });
        },
      },
      { enableIDScanRule: true },
    );
  const scanners = rules.filter(({ meta }) => !meta.id.endsWith('filter-comments')).map(scannerOf);
  return (text) => {
    [content, matches] = [text, []];
    // The name turns on the rule for npm's `_authToken`. No rule opens a file of that name.
    for (const scanner of scanners) scanner.file({ content, filePath: '.npmrc', ext: '' });
    content = '';
    return matches;
  };
}

let scan: ReturnType<typeof load> | undefined;

export function ruleMatches(text: string): SecretMatch[] {
  return LONG_WORD.test(text) ? (scan ??= load())(text) : [];
}
