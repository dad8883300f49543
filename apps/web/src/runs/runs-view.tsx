import { Component, type ReactNode } from 'react';
import { NeedsServer } from '../shell/needs-server';
import type { ViewProps } from '../shell/view';
import { RunListPage } from './run-list';
import { RunPage } from './run-page';
import './runs.css';
import './timeline.css';

/** Another program's trace may use one of our fields for something else. That must not blank the page. */
class Misshapen extends Component<{ children: ReactNode }, { hasFailed?: boolean }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <div className="empty" role="alert">
        <h1>This run cannot be shown</h1>
        <p>
          One of its events may not have the shape that Edgewise writes. <code>edgewise trace stats</code> still reads
          it.
        </p>
      </div>
    );
  }
}

export function RunsView({ route: { path, query }, connection }: ViewProps) {
  const [runId] = path;
  if (connection !== 'server')
    return <NeedsServer title="Runs">Watch a run as it goes, answer its gates, and replay it.</NeedsServer>;
  if (runId === undefined) return <RunListPage />;
  return (
    <Misshapen key={runId}>
      <RunPage runId={runId} query={query} />
    </Misshapen>
  );
}
