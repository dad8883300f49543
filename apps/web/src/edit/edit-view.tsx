import type { FileEntry } from '@edgewise/server/wire';
import { navigate } from '../shell/route';
import type { ViewProps } from '../shell/view';
import './edit.css';
import { EXAMPLES } from './examples';
import { exampleHref, fileHref, useDocuments } from './use-documents';
import { Workbench } from './workbench';

interface PickerProps {
  files: FileEntry[];
  edited: string[];
  href?: string;
  name?: string;
}

function Picker({ files, edited, href = '', name = 'Choose a workflow' }: PickerProps) {
  const groups = Object.entries({
    'This project': files.map(({ path }) => ({ value: fileHref(path), label: path })),
    Examples: Object.keys(EXAMPLES).map((example) => ({ value: exampleHref(example), label: example })),
  }).filter(([, options]) => options.length > 0);
  const isListed = groups.some(([, options]) => options.some(({ value }) => value === href));
  return (
    <select
      className="field edit-picker"
      aria-label="Workflow file"
      value={href}
      onChange={({ target }) => navigate(target.value)}
    >
      {!isListed && <option value={href}>{name}</option>}
      {groups.map(([title, options]) => (
        <optgroup key={title} label={title}>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {edited.includes(value) ? `${label} (edited)` : label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export function EditView(props: ViewProps) {
  const { files, edited, document, error, update } = useDocuments(props);
  return (
    <div className="edit">
      <h1 className="visually-hidden">Edit a workflow</h1>
      {/* Outside the workbench, so that it keeps the focus while the arrow keys go through the files. */}
      <div className="toolbar edit-files">
        <Picker files={files} edited={edited} href={document?.href} name={document?.name} />
      </div>
      {document && (
        <Workbench
          key={document.href}
          document={document}
          canShare={props.connection === 'none'}
          update={(change) => update(document.href, change)}
        />
      )}
      {error && (
        <p className="notice edit-error" data-tone="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
