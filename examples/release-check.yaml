# The checks before a release of this repository, typed in the order that they came to mind. Run it from the root.
name: release-check
goal: Is this checkout fit to release?
concurrency: 3
nodes:
  - id: tests
    label: Test the parser
    command: [node_modules/.bin/vitest, run, --reporter=json, packages/core]
    out: { numPassedTests: int }
  - id: lint
    label: Lint the source
    command: [node_modules/.bin/oxlint, --deny-warnings, --format=json]
    out: { number_of_files: int }
    checks: [{ id: boundaries, command: [node, tools/check-boundaries.mjs] }]
  - id: format
    label: Check the formatting
    command: [node_modules/.bin/biome, format, --reporter=json, .]
    out: { summary: object }
  - id: manifest
    label: Read the version
    command: [npm, pkg, get, name, version]
    out: { name: string, version: string }
  - id: verdict
    label: Write the verdict
    kind: synthesize
    command: [node, examples/release-verdict.mjs]
    in: { numPassedTests: int, number_of_files: int, summary: object, name: string, version: string }
    out: { verdict: string }
    expects: 1
edges:
  - { from: tests, to: lint }
  - { from: lint, to: format }
  - { from: format, to: manifest }
  - { from: manifest, to: verdict, carries: [name, version] }
