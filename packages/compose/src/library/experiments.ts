// The research workflow's rounds. They are laid out one after another, because a loop's next pass starts from the
// builder's last change, and a discarded experiment must not be built on.
import type { Part } from '../draft.js';
import type { Values } from '../fields.js';
import { allOrNothing, conditional, sequential } from '../operators.js';
import { definePackage } from '../package.js';
import { step } from '../step.js';
import { builder, type Code, CONTEXT, READER, REVIEWER } from './packages.js';
import * as prompts from './prompts.js';
import { FINDINGS, MEMORY } from './shapes.js';

export const STANDING = { standing: 'object', record: 'markdown' } as const;
const GIVEN = { ...CONTEXT, ...STANDING, playbook: 'markdown', notes: 'markdown[]' } as const;
const SETTLED = { ...STANDING, done: 'boolean' } as const;

const KNOBS = {
  rounds: { description: 'The most experiments', default: 5, bounds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
  patience: {
    description: 'Experiments in a row with no gain that make a plateau',
    default: 2,
    bounds: [1, 2, 3, 4, 5],
  },
  surface: { description: 'The path or glob that an experiment may change', default: '**' },
} as const;

const roundOf = (code: Code, number: number, { patience, surface }: { patience: number; surface: string }) =>
  definePackage({ name: String(number), in: GIVEN, out: SETTLED }, () =>
    sequential(
      step('analyse', {
        ...READER,
        role: 'analyst',
        prompt: prompts.ANALYSE,
        in: { ...CONTEXT, notes: 'markdown[]', record: 'markdown' },
        out: { plan: 'markdown' },
      }),
      builder([surface]),
      step('review', {
        ...REVIEWER,
        prompt: prompts.JUDGE_EXPERIMENT,
        in: { plan: 'markdown' },
        out: { findings: FINDINGS },
      }),
      step('settle', {
        ...code('settle', { patience }),
        label: `Keep or undo experiment ${number}`,
        writes: undefined,
        in: { standing: 'object', summary: 'string', findings: FINDINGS },
        out: { ...SETTLED, report: 'string' },
      }),
    ),
  );

export const experimentsOf = (code: Code) =>
  definePackage(
    {
      name: 'experiment',
      in: GIVEN,
      requires: ['baseline measured'],
      knobs: KNOBS,
      memory: { experiments: MEMORY.experiments },
    },
    ({ knobs }) => {
      const from = (number: number): Part<Values<typeof GIVEN>, unknown> => {
        const round = roundOf(code, number, knobs);
        if (number === knobs.rounds) return round;
        return sequential(
          round,
          conditional(`${number}/done`, 'done', { true: sequential(), false: from(number + 1) }),
        );
      };
      return allOrNothing('keep', from(1));
    },
  );
