import { useEffect, useMemo, useState } from 'react';
import { hrefOf } from '../shell/route';
import { Overview } from './overview';
import { RunHeader } from './run-header';
import { Scrubber } from './scrubber';
import { Stage } from './stage';
import { StepPanel } from './step-panel';
import { TimelineView } from './timeline-view';
import { useRun } from './use-run';

/** `?step=ID` selects a step. `?at=SEQ` opens the run at that event, with its step selected. */
export function RunPage({ runId, query }: { runId: string; query: URLSearchParams }) {
  const run = useRun(runId);
  const { replay, spec } = run;
  const { head, events } = replay;
  const cited = /^\d+$/.test(query.get('at') ?? '') ? Number(query.get('at')) : undefined;
  const [length, setLength] = useState<number>();
  const [toReview, setToReview] = useState<string>();
  useEffect(() => {
    if (cited !== undefined) setLength(cited + 1);
  }, [cited]);
  const nodes = useMemo(
    () => spec?.nodes.map(({ id }) => id) ?? [...head.run.steps.keys()],
    [spec, spec ? 0 : head.run.steps.size],
  );

  if (spec === undefined && run.refusal) {
    return (
      <div className="empty">
        <h1>This run cannot be shown</h1>
        <p role="alert">{run.refusal}</p>
        <a href={hrefOf('runs')}>All runs</a>
      </div>
    );
  }
  if (spec === undefined || (spec && events.length === 0 && !run.error)) return <p className="empty">Loading…</p>;

  const history = replay.at(length ?? events.length);
  const isLatest = history === head;
  const citedEvent = cited === undefined ? undefined : events[cited];
  const wanted = query.get('step') ?? (citedEvent && 'node' in citedEvent ? citedEvent.node : undefined);
  const selected = nodes.find((node) => node === wanted);
  const select = (step?: string) => location.replace(hrefOf('runs', [runId], step === undefined ? {} : { step }));

  return (
    <>
      <RunHeader
        run={run}
        onReview={(node) => {
          setLength(undefined);
          setToReview(node);
          select(node);
        }}
      />
      <div className="run-body">
        <Stage {...{ spec, history, nodes, selected }} isOrphaned={isLatest && run.isOrphaned} onSelect={select} />
        {selected === undefined ? (
          <Overview {...{ run, history, nodes }} onSelect={select} />
        ) : (
          <StepPanel
            key={selected}
            {...{ run, history }}
            node={selected}
            takesFocus={toReview === selected}
            onFocusTaken={() => setToReview(undefined)}
            onClose={() => select()}
          />
        )}
        <section className="timeline" aria-label="Timeline">
          <TimelineView {...{ run, selected }} playhead={isLatest ? undefined : history.at} onSelect={select} />
          <Scrubber events={events} length={history.length} onMove={setLength} />
        </section>
      </div>
    </>
  );
}
