const MiB = 1024 * 1024;

/** Input past one of these is refused by name. */
export const LIMITS = {
  /** Applies to the file, and again to its content once aliases are expanded. */
  specBytes: 16 * MiB,
  steps: 50_000,
  edges: 500_000,
  loopEdges: 1_000,
  yamlValues: 3_000_000,
  yamlDepth: 64,
  /** Paths that the braces in one glob may expand to. */
  globAlternatives: 256,
  globLength: 1_024,
  fanOutInstances: 100_000,
  outputBytes: 32 * MiB,
} as const;
