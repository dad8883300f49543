#!/usr/bin/env node
import module from 'node:module';

module.enableCompileCache?.();
if (process.argv[2] === 'lint')
  module
    .createRequire(import.meta.url)('./dist/launch.cjs')
    .launch();
else await import('./dist/main.js');
