import type { Finding, Problem } from '@edgewise/core';
import { DrillPanel } from './drill-panel';
import { Findings, Problems } from './findings-panel';
import { RepairPanel } from './repair-panel';
import type { Mode, Study } from './use-study';
import { counted } from '../shell/counted';
import type { Preview } from './worker/jobs';

interface Props {
  study: Study;
  mode: Mode;
  onMode: (mode: Mode) => void;
  onPick: (mark: Finding | Problem) => void;
  onApply: (preview: Preview) => void;
}

function Body({ study, mode, onPick }: Props) {
  const { analysis, preview, drill, selection, sheet } = study;
  const problems = study.problems ?? preview?.output.problems ?? drill?.problems;
  if (problems) return <Problems problems={problems} onPick={onPick} />;
  if (!analysis) return null;
  if (mode === 'Drill') return <DrillPanel drill={drill?.value} />;
  if (mode === 'Repair') {
    return (
      preview?.output.value && (
        <RepairPanel preview={preview.output.value} text={preview.input.text} wavesBefore={analysis.waves} />
      )
    );
  }
  return (
    <>
      <Findings
        findings={analysis.findings}
        repairs={analysis.repairs.length}
        selected={selection.findings}
        onPick={onPick}
      />
      {sheet.reading && <Problems problems={sheet.reading.notes} tone="neutral" onPick={onPick} />}
    </>
  );
}

export function Inspector(props: Props) {
  const { study, mode, onMode, onApply } = props;
  const { analysis, problems, preview, sheet } = study;
  const tabs: [Mode, number | undefined][] = [
    ['Findings', (problems ?? analysis?.findings)?.length],
    ['Repair', problems ? undefined : analysis?.repairs.length],
    ['Drill', undefined],
  ];
  const repair = preview?.output.value;
  return (
    <section className="edit-inspector" aria-label="Checks">
      <div className="edit-tabs">
        {tabs.map(([name, count]) => (
          <button
            key={name}
            type="button"
            className="edit-tab"
            aria-pressed={name === mode}
            onClick={() => onMode(name)}
          >
            {name} {count !== undefined && <span className="badge">{count}</span>}
          </button>
        ))}
        <span className="spacer" />
        {repair && repair.splices.length > 0 && (
          // The offsets of an older preview would cut the text in the wrong places.
          <button
            type="button"
            className="button primary"
            disabled={preview.input !== sheet}
            onClick={() => onApply(repair)}
          >
            Apply {counted(repair.repairs.length, 'repair')}
          </button>
        )}
      </div>
      <div className="edit-body" role="group" aria-label={mode} tabIndex={0}>
        <Body {...props} />
      </div>
    </section>
  );
}
