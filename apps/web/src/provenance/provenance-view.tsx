import type { ViewProps } from '../shell/view';

export function ProvenanceView(_props: ViewProps) {
  return <h1 className="empty">Provenance</h1>;
}
