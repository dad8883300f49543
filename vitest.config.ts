import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts', 'tools/test/**/*.test.ts'],
    globalSetup: 'tools/agent-programs.mjs',
    // A ceiling for hangs only: many tests start real processes, on machines of any speed.
    testTimeout: 60_000,
  },
});
