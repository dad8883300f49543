export { spreadOf } from './attempt.js';
export { outOfScope } from './lineage.js';
export { type Objection, scheduleObjections } from './preflight.js';
export { createScheduler, digestWith, planResume, type Scheduler } from './scheduler.js';
export type {
  Arrival,
  AttemptResult,
  Changes,
  Command,
  Input,
  Isolation,
  Note,
  Request,
  SchedulerOptions,
  Submission,
  Task,
} from './types.js';
