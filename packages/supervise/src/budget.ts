// Each kind of work has its own allocation and borrows from no other, so the reviewer's share cannot be used up.
import type { Operation, Supervision } from './types.js';

export const ALLOCATIONS = [
  'implementation',
  'repair',
  'reviewer',
  'targeted-verification',
  'full-verification',
  'minutes',
] as const;
export type Allocation = (typeof ALLOCATIONS)[number];

export const allocate = (...amounts: number[]) =>
  Object.fromEntries(ALLOCATIONS.map((name, at) => [name, amounts[at] ?? 0])) as Record<Allocation, number>;

export const ASSURANCE = {
  prototype: { allowed: allocate(3, 1, 2, 4, 2, 30), repairsPerCheckpoint: 1 },
  standard: { allowed: allocate(6, 2, 2, 8, 4, 45), repairsPerCheckpoint: 2 },
  critical: { allowed: allocate(8, 4, 3, 12, 8, 90), repairsPerCheckpoint: 2 },
};

export const CHARGED = {
  execute: 'implementation',
  retry: 'repair',
  review: 'reviewer',
  verify: 'targeted-verification',
} as const satisfies Record<Operation, Allocation>;

/** The allocation that has no room for this. An operation that is resumed was charged when it began. */
export function shortfallOf(run: Supervision, command: Operation | 'resume'): Allocation | undefined {
  const { allowed, spent, current } = run;
  if (command === 'retry' && current.repairs >= run.repairsPerCheckpoint) return 'repair';
  const needed: Allocation[] = command === 'resume' ? ['minutes'] : [CHARGED[command], 'minutes'];
  if (command === 'verify' && current.plan.fullVerify.length > 0) needed.push('full-verification');
  return needed.find((name) => spent[name] >= allowed[name]);
}
