import type { ViewProps } from '../shell/view';

export function EditView(_props: ViewProps) {
  return <h1 className="empty">Edit</h1>;
}
