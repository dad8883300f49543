import { durationText, failureOf, type StepRecord } from '@edgewise/trace';
import { useEffect, useRef } from 'react';
import { printable } from '../shell/printable';
import { Attempts, Checks } from './attempt';
import { Changes } from './changes';
import { GateAnswer, GateSubject } from './gate';
import type { History, StepHistory } from './history';
import { Logs } from './logs';
import { Facts, Section, StateBadge, Value } from './parts';
import type { Run } from './use-run';
import { attemptText, costText, summaryOf } from './words';

function outputOf({ of, instances, outcome }: StepRecord): unknown {
  if (outcome !== 'succeeded') return undefined;
  return of === undefined
    ? instances.get(0)?.output
    : Array.from({ length: of }, (_, at) => instances.get(at)?.output ?? null);
}

function Performed({ runId, record, step }: { runId: string; record: StepRecord; step: StepHistory }) {
  const { attempts, logs, ms, usd, unpriced } = step;
  const { of, ended, failedInstances, pass, feedback } = record;
  const output = outputOf(record);
  const checked = attempts.filter(({ ending }) => ending?.receipt?.checks?.length);
  const lastChecked = (failedInstances > 0 && checked.findLast(({ state }) => state === 'failed')) || checked.at(-1);
  const changes = attempts.flatMap((attempt) => {
    const { node, instance, state, ending } = attempt;
    const note = [attempt.pass > 1 && `pass ${attempt.pass}`, state !== 'succeeded' && 'not accepted'].filter(Boolean);
    return ending?.changeset?.files.length ? { ...ending.changeset, node, instance, note: note.join(', ') } : [];
  });
  return (
    <>
      <Facts
        facts={{
          [attempts.length > 1 ? 'Time, added up' : 'Time']: ms === undefined ? 'Not known yet' : durationText(ms),
          Cost: usd === undefined && unpriced === 0 ? 'Not known yet' : costText(usd, unpriced),
          Items: of !== undefined && `${ended - failedInstances} of ${of} done`,
          Failed: of !== undefined && failedInstances > 0 && failedInstances,
          'Loop pass': pass > 1 && pass,
        }}
      />
      {output !== undefined && JSON.stringify(output) !== '{}' && (
        <Section title="Output">
          <Value value={output} />
        </Section>
      )}
      {lastChecked && (
        <Section title={attempts.length > 1 ? `Checks · ${attemptText(lastChecked)}` : 'Checks'}>
          <Checks ending={lastChecked.ending} />
        </Section>
      )}
      {logs.length > 0 && (
        <Section title="Log">
          <Logs logs={logs} hasMarks={of === undefined && attempts.length > 1} />
        </Section>
      )}
      {changes.length > 0 && (
        <Section title="Changes">
          <Changes runId={runId} changes={changes} />
        </Section>
      )}
      {feedback && (
        <Section title="Feedback from the loop">
          <Value value={feedback} />
        </Section>
      )}
      <Section title="Attempts">
        <Attempts attempts={attempts} />
      </Section>
    </>
  );
}

interface StepPanelProps {
  run: Run;
  history: History;
  node: string;
  takesFocus: boolean;
  onFocusTaken: () => void;
  onClose: () => void;
}

export function StepPanel({ run, history, node, takesFocus, onFocusTaken, onClose }: StepPanelProps) {
  const body = useRef<HTMLDivElement>(null);
  const focusBody = () => body.current?.focus();
  useEffect(() => {
    if (!takesFocus) return;
    focusBody();
    onFocusTaken();
  }, [takesFocus]);
  const isLatest = history === run.replay.head;
  const label = run.spec?.nodes.find(({ id }) => id === node)?.label ?? node;
  const { state } = summaryOf(history, node, isLatest && run.isOrphaned);
  const [record, step] = [history.run.steps.get(node), history.steps.get(node)];
  const work = record?.instances.get(0);
  const reason = record && (failureOf(record)?.error.replace(/^skipped: /, '') ?? record.notTakenReason);
  const hasWorked = step && (step.logs.length > 0 || step.attempts.some(({ isGate }) => !isGate));
  return (
    <aside className="run-panel" aria-label="Step">
      <header>
        <h2>{printable(label)}</h2>
        <StateBadge state={state} />
        <button type="button" className="button quiet run-aside" onClick={onClose}>
          Close
        </button>
      </header>
      <div ref={body} className="run-panel-body" tabIndex={0}>
        {reason && (
          <p className="notice run-reason" data-tone={state === 'failed' ? 'error' : 'neutral'}>
            {printable(reason)}
            {record?.optional && ' (optional, so the run goes on)'}
          </p>
        )}
        {work?.gate && <GateSubject run={history.run} work={work} />}
        {record && hasWorked && <Performed runId={run.runId} record={record} step={step} />}
        {state === 'pending' && !hasWorked && <p className="muted">It has not started.</p>}
      </div>
      {work && state === 'waiting' && isLatest && run.spec && (
        <GateAnswer key={work.key} run={history.run} node={node} work={work} onAnswer={focusBody} />
      )}
    </aside>
  );
}
