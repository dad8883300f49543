const MiB = 1024 * 1024;

/** Input past one of these is refused by name. */
export const LIMITS = {
  /** Applies to the file, and again to its content once aliases are expanded. */
  specBytes: 16 * MiB,
  steps: 50_000,
  edges: 500_000,
  loopEdges: 1_000,
  /** The steps of all loops, counting a step once for each loop around it. */
  loopSteps: 1_000_000,
  /** Gates under `edges: auto`, where each one costs a search of the graph. */
  autoGates: 1_000,
  /** Scalars, punctuation, comments and line ends: the parser keeps an object for each. */
  yamlTokens: 5_000_000,
  /** Once aliases are expanded. */
  yamlValues: 3_000_000,
  yamlDepth: 64,
  /** Paths that the braces in one glob may expand to. */
  globAlternatives: 256,
  globLength: 1_024,
  fanOutInstances: 100_000,
  outputBytes: 32 * MiB,
} as const;

/** More would bury the first ones, and each suggestion searches every id. */
export const FAULTS_REPORTED = 20;
