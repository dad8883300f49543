import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Jobs } from './worker/main';

export const background = wrap<Jobs>(new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' }));

/**
 * The last finished job, with its input. One runs at a time and then the newest input follows, so quick typing builds
 * no queue. The job must not reject.
 */
export function useNewest<Input, Output>(input: Input | undefined, job: (input: Input) => Promise<Output>) {
  const [done, setDone] = useState<{ input: Input; output: Output }>();
  const isBusy = useRef(false);
  useEffect(() => {
    if (input === undefined || isBusy.current || done?.input === input) return;
    isBusy.current = true;
    void job(input).then((output) => {
      isBusy.current = false;
      setDone({ input, output });
    });
  }, [input, done, job]);
  return done;
}
