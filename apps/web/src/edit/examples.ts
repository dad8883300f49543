export const EXAMPLES: Record<string, string> = {
  'market-brief': `# Typed in the order that it came to mind. Which waits are real?
name: market-brief
goal: Should we enter this market?
nodes:
  - id: scope
    label: Frame the question
    kind: split
    out: { question: string }
  - id: rivals
    label: Study the rivals
    in: { question: string }
    out: { rivals: string }
  - id: buyers
    label: Study the buyers
    in: { question: string }
    out: { buyers: string }
  - id: rules
    label: Study the rules
    in: { question: string }
    out: { rules: string }
  - id: brief
    label: Write the brief
    kind: synthesize
    in: { rivals: string, buyers: string, rules: string }
    out: { brief: markdown }
    expects: 3
edges:
  - { from: scope, to: rivals, carries: [question] }
  - { from: rivals, to: buyers }
  - { from: buyers, to: rules }
  - { from: rivals, to: brief, carries: [rivals] }
  - { from: buyers, to: brief, carries: [buyers] }
  - { from: rules, to: brief, carries: [rules] }
`,
  'fix-and-ship': `# An agent fixes, another reviews, and a person signs off.
name: fix-and-ship
nodes:
  - id: fix
    label: Fix the issue
    prompt: "Fix {{issue}}."
    profile: claude
    in: { issue: string }
    out: { summary: string }
    writes: ["src/**"]
    checks: [{ id: unit, command: [npm, test] }]
  - id: review
    label: Review the change
    kind: verifier
    freshContext: true
    prompt: Review the change.
    profile: codex
    in: { summary: string }
    out: { verdict: pass|fail, critique: string }
  - { id: merge, label: Merge, integrate: true }
  - { id: signoff, label: Sign off, kind: gate }
  - { id: deploy, label: Deploy, command: [./deploy.sh], effect: irreversible }
edges:
  - { from: fix, to: review, carries: [summary] }
  - from: review
    to: fix
    carries: [critique]
    when: { field: verdict, equals: fail }
    loop: { max: 3 }
  - { from: review, to: merge, when: { field: verdict, equals: pass } }
  - { from: merge, to: signoff }
  - { from: signoff, to: deploy }
`,
  'review-panel': `# Drill the security review: the change ships without it.
name: review-panel
nodes:
  - id: diff
    label: Read the diff
    kind: split
    out: { patch: string }
  - id: logic
    label: Review the logic
    in: { patch: string }
    out: { notes: string }
  - id: security
    label: Review security
    optional: true
    in: { patch: string }
    out: { notes: string }
  - id: tests
    label: Review the tests
    in: { patch: string }
    out: { notes: string }
  - id: verdict
    label: Weigh the notes
    kind: reduce
    join: majority
    in: { notes: string }
    out: { verdict: string }
  - id: ship
    label: Ship
    in: { verdict: string }
edges: auto
`,
};
