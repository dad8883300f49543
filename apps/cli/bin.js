#!/usr/bin/env node
import module from 'node:module';

module.enableCompileCache?.();
if (process.argv[2] === 'lint')
  module
    .createRequire(import.meta.url)('./dist/launch.cjs')
    .launch();
else if (process.argv[2] === 'hook' && !process.argv.some((word) => word === '--help' || word === '-h'))
  module.createRequire(import.meta.url)('./dist/hook.cjs');
else await import('./dist/main.js');
