/** Remembers the answer for each part of a spec, so that a large step costs once and not once for each of its edges. */
export function memoised<Part extends object, Answer>(work: (part: Part) => Answer): (part: Part) => Answer {
  const answers = new WeakMap<Part, Answer>();
  return (part) => {
    const answer = answers.get(part) ?? work(part);
    answers.set(part, answer);
    return answer;
  };
}
