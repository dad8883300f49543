// What a person may ask for, and whether a change keeps to it.
import { InputError, scopeOf } from '@edgewise/core';
import { z } from 'zod';

const text = z.string().trim().min(1).max(20_000);
const some = <Item extends z.ZodType>(item: Item) => z.array(item).max(200);
const place = text.refine(
  (entry) => !/^(?:[/\\~]|\w+:)|(?:^|\/)\.\.(?:\/|$)/.test(entry),
  'give a path or glob inside the project, with no ".."',
);
const assurance = z.enum(['prototype', 'standard', 'critical']);
const testAuthoring = z.enum(['auto', 'ask', 'never']);
const sourceKind = z.enum(['issue', 'prd', 'plan', 'progress', 'direct-goal']);
const commands = some(z.array(z.string().max(2_048)));

const PLAN = z.object({
  goal: text,
  scope: some(place).min(1),
  forbid: some(place).default([]),
  verify: commands.min(1),
  fullVerify: commands.default([]),
  stop: some(text).min(1),
  assurance: assurance.default('standard'),
  testAuthoring: testAuthoring.default('auto'),
  source: z.object({ kind: sourceKind, path: text, sha256: text }).optional(),
});

const PROPOSAL = z.strictObject({
  schemaVersion: z.literal('supervised-proposal/v1'),
  goal: text,
  checkpoint: z.strictObject({
    title: text.optional(),
    allowedFiles: some(place),
    forbiddenFiles: some(place).optional(),
    stoppingConditions: some(text),
    verification: z.strictObject({ targeted: some(text), full: some(text).optional() }),
  }),
  assurance: z.strictObject({ profile: assurance.optional(), testAuthoring: testAuthoring.optional() }).optional(),
  source: z.strictObject({ path: text.nullish(), kind: sourceKind.optional() }).optional(),
});

const EFFORT = z.object({
  operation: z.enum(['implementation', 'repair', 'reviewer']),
  taskClass: z.enum(['fast-exploration', 'demanding-implementation', 'high-effort-independent-review']).optional(),
  profile: text.optional(),
  model: text.optional(),
  effort: z.enum(['minimal', 'low', 'medium', 'high', 'xhigh']).optional(),
});

export type Plan = z.infer<typeof PLAN>;
export type Effort = z.infer<typeof EFFORT>;

function read<Value>(schema: z.ZodType<Value>, given: unknown, file?: string): Value {
  const result = schema.safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  const flagOf = (key: PropertyKey = '') =>
    key === 'source' ? '--source-kind' : `--${String(key).replace(/[A-Z]/g, (upper) => `-${upper.toLowerCase()}`)}`;
  throw new InputError(
    result.error.issues.slice(0, 20).map(({ path, message, input, code }) => {
      const name = file === undefined ? flagOf(path[0]) : path.join('.') || 'the proposal';
      return {
        file,
        message: input === undefined || code === 'too_small' ? `${name} is needed` : `${name}: ${message}`,
      };
    }),
  );
}

export const readPlan = (given: unknown): Plan => read(PLAN, given);
export const readEffort = (given: unknown): Effort => read(EFFORT, given);

/** A proposal, under the names of the flags that it stands for. */
export function readProposal(given: unknown, file: string) {
  const { goal, checkpoint, assurance, source } = read(PROPOSAL, given, file);
  return {
    goal,
    scope: checkpoint.allowedFiles,
    forbid: checkpoint.forbiddenFiles,
    stop: checkpoint.stoppingConditions,
    verify: checkpoint.verification.targeted,
    fullVerify: checkpoint.verification.full,
    assurance: assurance?.profile,
    testAuthoring: assurance?.testAuthoring,
    from: source?.path ?? undefined,
    sourceKind: source?.kind,
  };
}

const TEST_FILE =
  /(?:^|\/)(?:(?:tests?|__tests__|specs?)\/|test_[^/]*$|conftest\.py$)|(?:\.test|\.spec|_test)\.[^/.]+$/i;

export const isTestFile = (path: string) => TEST_FILE.test(path);

export const mayWriteTests = ({ testAuthoring }: Plan, approval?: { allowTestAuthoring: boolean }) =>
  testAuthoring === 'auto' || (testAuthoring === 'ask' && approval?.allowTestAuthoring === true);

const NAMED = 10;
const listOf = (files: string[]) =>
  files.slice(0, NAMED).join(', ') + (files.length > NAMED ? ` and ${files.length - NAMED} more` : '');

/** Why these changed files break the plan, if they do. */
export function breachOf(files: string[], plan: Plan, testsAllowed: boolean, prefix: string): string | undefined {
  const [allowed, forbidden] = [scopeOf(plan.scope, prefix), scopeOf(plan.forbid, prefix)];
  const outside = files.filter((file) => !allowed(file) || forbidden(file));
  if (outside.length > 0) return `the change touches ${listOf(outside)}, outside its scope`;
  const tests = testsAllowed ? [] : files.filter(isTestFile);
  return tests.length > 0 ? `the change touches ${listOf(tests)}, and test changes are not approved` : undefined;
}
