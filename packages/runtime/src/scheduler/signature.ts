const VOLATILE: [RegExp, string][] = [
  [/\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?)?/g, '<time>'],
  [/(?<![\w.:])\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?(?: ?[AP]M)?/g, '<time>'],
  [/(?<!\d\.)\b1\d{9}(?:\d{3})?(?:\.\d{1,9})?\b/g, '<time>'],
  // A relative path stays: the same error in another source file is progress.
  [/(?<![\w./\\-])(?:file:\/\/|[A-Za-z]:|~)?[/\\][^\s:'"`,()[\]]+/g, '<path>'],
  [
    /(?<![\w.])(?:\d{1,12}(?:\.\d{1,24})?(?:e-\d\d?)? ?(?:[nuµm]?s|(?:milli)?seconds?|secs?|m|mins?|minutes?|h)(?![a-z]) ?)+/g,
    '<duration>',
  ],
  [/\b(duration\w{0,8}["':= ]{1,4})\d{1,12}(?:\.\d{1,24})?/gi, '$1<duration>'],
];

/** A failure's text without what differs from one occurrence to the next: paths, times and durations. */
export function masked(text: string): string {
  return VOLATILE.reduce((result, [pattern, mask]) => result.replace(pattern, mask), text);
}

/** The same for each text inside a JSON value. */
export function maskedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? masked(part) : part));
}
