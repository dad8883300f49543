import { parseSpec } from '@edgewise/core';

export const spec = (nodes, edges = 'auto', top = {}) =>
  parseSpec(JSON.stringify({ name: 'sample', ...top, nodes, edges }, null, 1), 'sample.json');

/** A fan-out, a guarded join of uneven branches, a loop and a route. */
export const SURVEY = parseSpec(
  `name: survey
nodes:
  - { id: plan, label: 'TASK-plan costs \${6*7} with \`npm test\`', in: { topic: string }, out: { urls: "url[]", plan: string } }
  - { id: read, label: TASK-read, model: cheap, in: { urls: "url[]" }, out: { gist: string }, fanOut: { over: urls, cap: 4 } }
  - { id: recall, label: TASK-recall, out: { gist: string } }
  - { id: write, label: TASK-write, model: strong, in: { gist: string, plan: string }, out: { draft: markdown }, expects: 6 }
  - id: review
    label: TASK-review
    kind: verifier
    freshContext: true
    in: { draft: markdown }
    out: { verdict: pass|fail, critique: string }
  - { id: file, label: TASK-file, in: { draft: markdown }, out: { path: path } }
edges:
  - { from: plan, to: read, carries: [urls] }
  - { from: plan, to: write, carries: [plan] }
  - { from: read, to: write, carries: [gist] }
  - { from: recall, to: write, carries: [gist] }
  - { from: write, to: review, carries: [draft] }
  - { from: review, to: write, carries: [critique], when: { field: verdict, equals: fail }, loop: { max: 3 } }
  - { from: review, to: file, when: { field: verdict, equals: pass } }
  - { from: write, to: file, carries: [draft] }
`,
  'survey.yaml',
);

export const surveyAnswers = (dead) => (id, input, nth) => {
  if (input.urls === dead && id === 'read') throw new Error('dead');
  return {
    plan: { urls: ['one', 'two'], plan: 'be brief' },
    read: { gist: `about ${input.urls}` },
    recall: { gist: 'remembered' },
    write: { draft: `draft ${nth}` },
    review: { verdict: nth === 0 ? 'fail' : 'pass', critique: 'too long' },
    file: { path: 'survey.md' },
  }[id];
};
