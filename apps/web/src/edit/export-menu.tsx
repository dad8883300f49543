import { useId } from 'react';
import { background } from './background';
import type { Extension, Sheet } from './worker/jobs';

const FORMATS: [Extension | 'yaml', string][] = [
  ['svg', 'SVG'],
  ['mmd', 'Mermaid'],
  ['excalidraw', 'Excalidraw'],
  ['yaml', 'Spec'],
];

function download(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface Props {
  sheet: Sheet;
  /** Drawings are of the repaired graph. */
  isRepaired: boolean;
  onError: (message: string) => void;
}

export function ExportMenu({ sheet, isRepaired, onError }: Props) {
  const id = useId();
  async function save(extension: Extension | 'yaml') {
    const name = `${sheet.name.replace(/^.*\/|\.[^./]*$/g, '')}.${extension}`;
    if (extension === 'yaml') return download(name, sheet.reading?.specText ?? sheet.text);
    const { value, problems } = await background.exportAs(sheet, extension, isRepaired);
    if (problems) onError(`Not exported: ${problems[0]?.message}`);
    else download(name, value);
  }
  return (
    <>
      <button type="button" className="button" popoverTarget={id}>
        Export
      </button>
      <div id={id} popover="auto" className="edit-menu">
        {FORMATS.map(([extension, title]) => (
          <button
            key={extension}
            type="button"
            className="button quiet"
            popoverTarget={id}
            onClick={() => void save(extension)}
          >
            {title} <span className="muted">.{extension}</span>
          </button>
        ))}
      </div>
    </>
  );
}
