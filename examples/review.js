// A Claude Code workflow script with the commonest fault of its kind. Try: edgewise drill examples/review.js
export const meta = { name: 'review', description: 'Review the branch before it is merged' };

const schema = {
  type: 'object',
  properties: { problems: { type: 'array', items: { type: 'string' } } },
  required: ['problems'],
};
const review = (lens) => agent(`Read the diff against main. List its ${lens} problems.`, { label: lens, schema });

const reviews = await parallel(['security', 'correctness'].map((lens) => () => review(lens)));
const problems = reviews.filter(Boolean).flatMap((each) => each.problems);
return { verdict: problems.length === 0 ? 'approve' : 'request changes', problems };
