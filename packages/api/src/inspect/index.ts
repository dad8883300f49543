export { type Benchmark, benchmarkRun } from './benchmark.js';
export { type Cleaning, cleanRuns } from './clean.js';
export { diffRun, type RunDiff } from './diff.js';
export { type EventBatch, runEvents } from './events.js';
export { type LogEvent, runLogs } from './logs.js';
export { type Lane, type Projection, projectRun } from './projection.js';
export { type ListedRun, listRuns } from './runs.js';
export { type Verification, verifyRun } from './verify.js';
