import { gitIn } from '@edgewise/workers/git';
import type { Watcher } from '../run/conduct.js';
import type { RunReport } from '../run/report.js';
import { runSpec } from '../run/run.js';
import { inScratchShop } from './scratch.js';
import { AGENT, PROJECT, TURNS } from './shop.js';

export { runSupervisedDemo } from './supervised.js';

export interface DemoReport {
  /** Its workers follow a script; no model is called. */
  scripted: true;
  run: RunReport;
  /** The subjects of the commits on the run's branch, oldest first. */
  commits: string[];
  /** Present if they were kept. */
  kept?: { repository: string; state: string };
}

/** Has three scripted agents change a temporary repository at once. All else is a real run. */
export function runDemo({ keep, ...watcher }: Watcher & { keep?: boolean } = {}): Promise<DemoReport> {
  return inScratchShop({ files: PROJECT, agent: AGENT, turns: TURNS, keep }, async (place) => {
    const run = await runSpec('shop.yaml', { ...watcher, ...place, runId: 'demo' });
    const git = gitIn(place.cwd);
    const log = run.branch ? await git(['log', '--reverse', '--format=%s', `main..${run.branch.commit}`]) : '';
    return {
      scripted: true,
      run,
      commits: log.split('\n').filter(Boolean),
      kept: keep ? { repository: place.cwd, state: place.state } : undefined,
    };
  });
}
