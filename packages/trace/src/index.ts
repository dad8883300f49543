export { type ChainedEvent, type ChainFault, type ChainHead, chainFaults, chainHash, type Sha256 } from './chain.js';
export type {
  Delivery,
  EventBody,
  EventOf,
  Failure,
  FailureCode,
  Launch,
  ProcessReceipt,
  Receipt,
  Reopening,
  RunEvent,
  RunStatus,
  Subject,
  Usage,
} from './events.js';
export { foldEvent, foldRun } from './fold.js';
export { type Metrics, measureRun } from './measure.js';
export { parseTraceLine, parseUsage } from './parse-line.js';
export {
  failureOf,
  type Ledger,
  type RunRecord,
  type StepRecord,
  type StepState,
  stateOf,
  stepOf,
  type Work,
} from './record.js';
export { type Aggregate, type TraceStats, traceStats } from './stats.js';
