import { LintCommand } from '../commands/check/lint.js';
import { start } from '../start.js';

void start([LintCommand]);
