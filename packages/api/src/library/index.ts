export {
  listWorkflows,
  type ShownWorkflow,
  showWorkflow,
  validateWorkflows,
  type WorkflowList,
  type WorkflowValidation,
} from './describe.js';
export { type LaunchOptions, prepareWorkflow, previewWorkflow } from './launch.js';
export { type Choice, choose } from './request.js';
export { exportSkills, runInteractively } from './skills.js';
