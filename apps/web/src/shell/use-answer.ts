import { useEffect, useState } from 'react';
import { api, messageOf } from './api';

interface Refresh {
  /** Asks again when this changes. */
  on?: unknown;
  /** Asks again this long after each answer. */
  everyMs?: number;
}

/** What a GET route answers. The last answer stays through a refresh, even one that fails, but not for another path. */
export function useAnswer<Answer>(path: string | undefined, { on, everyMs }: Refresh = {}) {
  const [state, setState] = useState<{ path?: string; answer?: Answer; error?: string }>({});
  useEffect(() => {
    if (path === undefined) return undefined;
    const asking = new AbortController();
    let timer: number | undefined;
    const ask = async () => {
      const result = await api<Answer>(path, { signal: asking.signal }).then(
        (answer) => ({ answer }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (asking.signal.aborted) return;
      setState((last) => ({ path, answer: last.path === path ? last.answer : undefined, ...result }));
      if (everyMs) timer = window.setTimeout(() => void ask(), everyMs);
    };
    void ask();
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [path, on, everyMs]);
  return state.path === path ? state : {};
}
