import type { ViewProps } from '../shell/view';

export function RunsView(_props: ViewProps) {
  return <h1 className="empty">Runs</h1>;
}
