import type { Repair } from '@edgewise/lint';
import { counted } from '../shell/counted';
import type { Preview } from './worker/jobs';

function describe({ from, to, newFrom = from, carries }: Repair): string {
  const moved = newFrom === from ? '' : ` becomes ${newFrom} → ${to}`;
  return `${from} → ${to}${moved}${carries ? `, carrying ${carries.join(', ')}` : ''}`;
}

interface Props {
  preview: Preview;
  /** The text that the preview was made from. */
  text: string;
  wavesBefore: number;
}

export function RepairPanel({ preview: { repairs, splices, waves }, text, wavesBefore }: Props) {
  if (repairs.length === 0) return <p className="empty">There is nothing that a repair would change.</p>;
  return (
    <div className="edit-prose">
      <p>
        <strong>
          {waves === wavesBefore
            ? `Still ${counted(waves, 'wave')}.`
            : `From ${counted(wavesBefore, 'wave')} to ${waves}.`}
        </strong>{' '}
        {splices.length > 0
          ? 'Comments and all other lines stay as they are.'
          : 'This file is read-only here, so make these changes in your editor.'}
      </p>
      <ul className="edit-repairs">
        {repairs.map((repair, index) => (
          <li key={index}>
            <span className="badge">{repair.kind}</span> {describe(repair)}{' '}
            <span className="muted">({repair.why})</span>
          </li>
        ))}
      </ul>
      {splices.length > 0 && (
        <pre className="edit-diff">
          {splices.map(({ from, to, insert }, index) =>
            insert ? (
              <ins key={index} data-tone="ok">
                {insert.replace(/^(?=.)/gm, '+ ')}
              </ins>
            ) : (
              <del key={index} data-tone="error">
                {text.slice(from, to).replace(/^(?=.)/gm, '− ')}
              </del>
            ),
          )}
        </pre>
      )}
    </div>
  );
}
