import { mayWriteTests } from './plan.js';
import type { Checkpoint, Supervision } from './types.js';

const list = (heading: string, items: string[]) =>
  items.length > 0 && `${heading}\n${items.map((item) => `- ${item}`).join('\n')}`;
const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n\n');

/** Its first line becomes the subject of the commit. */
export function workerPrompt({ current: { plan, approval, feedback, change } }: Supervision): string {
  return paragraphs(
    feedback ? `Repair: ${plan.goal}` : plan.goal,
    list('Change only these paths:', plan.scope),
    list('Leave these alone:', plan.forbid),
    !mayWriteTests(plan, approval) && 'Do not add, change or delete tests.',
    list('Stop when:', plan.stop),
    list(
      'These commands will then be run, and must pass:',
      [...plan.verify, ...plan.fullVerify].map((command) => JSON.stringify(command)),
    ),
    list('Earlier work on this goal is already in:', change?.files ?? []),
    feedback && `The work was sent back. Address this:\n${feedback}`,
  );
}

function account({ plan, change, verifications }: Checkpoint, at: number): string {
  const { checks = [], testsOnBase } = verifications.at(-1) ?? {};
  return paragraphs(
    `Checkpoint ${at + 1}: ${plan.goal}`,
    list('Scope:', plan.scope),
    list('It is done when:', plan.stop),
    list('Changed files:', change?.files ?? []),
    list(
      'Checks:',
      checks.map(
        ({ command, status, waived }) => `${command.join(' ')}: ${status}${waived ? ' as before, and waived' : ''}`,
      ),
    ),
    testsOnBase?.result === 'pass' && 'The changed tests also pass without the rest of the change.',
  );
}

export function reviewerPrompt({ sealed, current, reviews }: Supervision): string {
  return paragraphs(
    'Review this change independently. Judge whether it meets each goal, breaks nothing else, and weakens no test.',
    ...[...sealed, current].map(account),
    list(
      'Earlier reviews asked for:',
      reviews.flatMap(({ decision, comments }) => (decision !== 'PASS' && comments) || []),
    ),
    'Your decision is PASS if it can be merged as it is, REQUEST_CHANGES if a repair can put it right, or BLOCK if a person must look. In comments, say what is wrong and where.',
  );
}
