import type { AttemptIo } from '@edgewise/runtime';
import type { Task } from '@edgewise/runtime/scheduler';
import type { Receipt, Usage } from '@edgewise/trace';
import type { Log } from './log.js';

/** One attempt under way. The body and its acceptance fill in the evidence, which is kept however it ends. */
export interface Attempt {
  readonly task: Task;
  readonly io: AttemptIo;
  readonly cwd: string;
  readonly log: Log;
  readonly receipt: Receipt;
  output?: unknown;
  usage?: Usage;
}
