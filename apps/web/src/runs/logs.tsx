import { useState } from 'react';
import { printable } from '../shell/printable';
import type { LogLine } from './history';
import { attemptText } from './words';

const LINES_AT_FIRST = 300;

/** The latest lines. Where the attempt changes, a mark says whose they are. */
export function Logs({ logs, hasMarks }: { logs: LogLine[]; hasMarks?: boolean }) {
  const [count, setCount] = useState(LINES_AT_FIRST);
  const shown = logs.slice(-count);
  return (
    <>
      {logs.length > count && (
        <button type="button" className="button run-more" onClick={() => setCount(count * 4)}>
          Show earlier lines ({(logs.length - count).toLocaleString('en')})
        </button>
      )}
      <div className="run-code run-log" role="log" aria-label="Log" aria-live="off" tabIndex={0}>
        <pre>
          {shown.map(({ seq, line, instance, attempt }, index) => (
            <span key={seq}>
              {hasMarks && attempt && attempt !== shown[index - 1]?.attempt && <b>{attemptText(attempt)}</b>}
              {instance !== undefined && <span className="muted">[{instance}] </span>}
              {printable(line)}
              {'\n'}
            </span>
          ))}
        </pre>
      </div>
    </>
  );
}
