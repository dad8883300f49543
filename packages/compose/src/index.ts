export type { Part } from './draft.js';
export type { Values } from './fields.js';
export { approval, type Gate, gate } from './gate.js';
export type { Knob } from './knobs.js';
export type { Memory } from './memory.js';
export { allOrNothing, conditional, loop, nonBlocking, parallel, sequential } from './operators.js';
export { definePackage, type Package } from './package.js';
export { step } from './step.js';
export { type Compiled, type ComposedWorkflow, workflow } from './workflow.js';
