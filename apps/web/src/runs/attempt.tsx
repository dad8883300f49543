import { durationText, type Failure } from '@edgewise/trace';
import { printable } from '../shell/printable';
import type { Attempt } from './history';
import { Facts, Fold, Paged, StateBadge, Value } from './parts';
import { counted } from '../shell/counted';
import { attemptText, costText } from './words';

export function Checks({ ending }: Pick<Attempt, 'ending'>) {
  const failed: Failure['failedChecks'] = ending?.type === 'node_failed' ? ending.failedChecks : [];
  return ending?.receipt?.checks?.map(({ id, passed, command, durationMs }) => {
    const output = failed?.find((check) => check.id === id)?.output;
    return (
      <div key={id} className="run-check">
        <p>
          <span className="badge" data-tone={passed ? 'ok' : 'error'}>
            {passed ? 'Passed' : 'Failed'}
          </span>
          <strong>{id}</strong>
          <code className="muted">{printable(command.join(' '))}</code>
          <span className="muted run-aside">{durationText(durationMs)}</span>
        </p>
        {output && <Value value={output} />}
      </div>
    );
  });
}

function Details({ attempt: { ending, tools } }: { attempt: Attempt }) {
  const { usage, receipt } = ending ?? {};
  return (
    <>
      <Facts
        facts={{
          Profile: receipt?.agent?.profile,
          Model: usage?.model ?? receipt?.agent?.model,
          Cost: ending ? costText(usage?.costUsd, 0) : 'Not known yet',
          'Tokens in': usage?.inputTokens?.toLocaleString('en'),
          'Tokens out': usage?.outputTokens?.toLocaleString('en'),
          'Exit code': receipt?.process?.exitCode,
        }}
      />
      {ending?.type === 'node_failed' && <Value value={ending.error} />}
      <Checks ending={ending} />
      {ending?.output !== undefined && <Value value={ending.output} />}
      {tools.length > 0 && (
        <Fold summary={counted(tools.length, 'tool call')}>
          {() => (
            <Value
              value={tools
                .map(({ tool, status, paths, input }) => `${tool} ${paths?.join(' ') ?? input ?? ''} (${status})`)
                .join('\n')}
            />
          )}
        </Fold>
      )}
    </>
  );
}

/** The latest first. */
export function Attempts({ attempts }: { attempts: Attempt[] }) {
  return (
    <Paged items={attempts.toReversed()} size={12}>
      {(shown) =>
        shown.map((attempt) => (
          <Fold
            key={attempt.seq}
            summary={
              <>
                <span>{attemptText(attempt)}</span>
                <span className="muted run-aside">
                  {attempt.ending?.durationMs !== undefined && durationText(attempt.ending.durationMs)}
                </span>
                <StateBadge state={attempt.state} />
              </>
            }
          >
            {() => <Details attempt={attempt} />}
          </Fold>
        ))
      }
    </Paged>
  );
}
