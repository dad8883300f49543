import { useCallback } from 'react';
import { GraphView } from '../graph/graph-view';
import { drillDecoration } from './drill-panel';
import type { Study } from './use-study';
import { counted } from '../shell/counted';

export function Stage({ study, onSelect }: { study: Study; onSelect: (id: string | undefined) => void }) {
  const { analysis, problems, selection } = study;
  const [repaired, drill] = [study.preview?.output.value, study.drill?.value];
  const picture = repaired?.picture ?? analysis?.drawing.value;
  const decorate = useCallback((id: string) => drillDecoration(drill, id), [drill]);
  const whyNot =
    analysis?.drawing.problems?.[0]?.message ?? (problems && 'The graph appears once the text is a valid workflow.');
  return (
    <section className="edit-stage" aria-label="Graph">
      {analysis && (
        <p className="edit-caption">
          <strong>{analysis.name}</strong>
          <span className="muted">
            {counted(analysis.steps, 'step')} in {counted(repaired?.waves ?? analysis.waves, 'wave')}
          </span>
          {repaired && repaired.repairs.length > 0 && (
            <span className="badge" data-tone="accent">
              Preview of the repair
            </span>
          )}
          {problems && (
            <span className="badge" data-tone="warn">
              Last valid version
            </span>
          )}
        </p>
      )}
      {picture ? (
        <GraphView
          picture={picture}
          label="Steps of the workflow"
          selected={selection.step}
          onSelect={onSelect}
          decorate={decorate}
        />
      ) : (
        <p className="empty">{whyNot}</p>
      )}
    </section>
  );
}
