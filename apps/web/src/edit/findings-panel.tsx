import type { Finding, Problem } from '@edgewise/core';
import { useEffect, useRef, useState } from 'react';
import { counted } from '../shell/counted';

interface RowProps {
  mark: Finding | Problem;
  tone?: 'error' | 'neutral';
  isSelected?: boolean;
  onPick: () => void;
}

function Row({ mark, tone = 'error', isSelected, onPick }: RowProps) {
  const finding = 'rule' in mark ? mark : undefined;
  return (
    <li data-tone={finding?.severity ?? tone}>
      <button type="button" className="edit-finding" aria-current={isSelected || undefined} onClick={onPick}>
        <span className="edit-finding-head">
          <span className="badge">{finding?.severity ?? (tone === 'error' ? 'invalid' : 'note')}</span>
          {finding && <code>{finding.rule}</code>}
          {finding?.phase === 'repaired' && <span className="muted">once repaired</span>}
          <span className="spacer" />
          {mark.line !== undefined && <span className="muted">line {mark.line}</span>}
        </span>
        <span>{mark.message}</span>
        {finding && isSelected && <span className="muted">Fix: {finding.fix}</span>}
      </button>
    </li>
  );
}

export function Problems({
  problems,
  tone,
  onPick,
}: {
  problems: readonly Problem[];
  tone?: RowProps['tone'];
  onPick: (problem: Problem) => void;
}) {
  return (
    <ul className="edit-list">
      {problems.map((problem, index) => (
        <Row key={index} mark={problem} tone={tone} onPick={() => onPick(problem)} />
      ))}
    </ul>
  );
}

/** A longer list would cost time on every keystroke. */
const PAGE = 20;

export function Findings({
  findings,
  repairs,
  selected,
  onPick,
}: {
  findings: Finding[];
  repairs: number;
  selected: Finding[];
  onPick: (finding: Finding) => void;
}) {
  const [limit, setLimit] = useState(PAGE);
  const list = useRef<HTMLUListElement>(null);
  const chosen = new Set(selected.slice(0, PAGE));
  const rows = [...findings.entries()].filter(([index, finding]) => index < limit || chosen.has(finding));
  const first = selected[0] && findings.indexOf(selected[0]);
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [first]);

  if (findings.length === 0 && repairs > 0)
    return <p className="empty">No findings, but Repair proposes {counted(repairs, 'change')}.</p>;
  if (findings.length === 0)
    return <p className="empty">No rule has anything to say. Drill a step to see what its failure would do.</p>;
  return (
    <ul ref={list} className="edit-list">
      {rows.map(([index, finding]) => (
        <Row key={index} mark={finding} isSelected={chosen.has(finding)} onPick={() => onPick(finding)} />
      ))}
      {rows.length < findings.length && (
        <li className="edit-prose">
          <button type="button" className="button" onClick={() => setLimit(findings.length)}>
            Show all {counted(findings.length, 'finding')}
          </button>
        </li>
      )}
    </ul>
  );
}
