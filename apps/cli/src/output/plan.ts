import type { Plan } from '@edgewise/api/check';
import { commandLine, type Paint, plural, printable } from './text.js';
import { durationText } from './units.js';

const MOST_NAMED = 12;
const WIDEST_ALIGNED_ID = 32;

function named(ids: string[], separator: string): string {
  const hidden = ids.length - MOST_NAMED;
  const shown = hidden > 1 ? [...ids.slice(0, MOST_NAMED - 1), `(${hidden} more)`, ...ids.slice(-1)] : ids;
  return printable(shown.join(separator));
}

export function planText(plan: Plan, paint: Paint): string {
  const steps = new Map(plan.steps.map((step) => [step.id, step]));
  const width = Math.min(
    WIDEST_ALIGNED_ID,
    plan.steps.reduce((most, { id }) => Math.max(most, id.length), 0),
  );
  const stepLine = ({ id }: { id: string }) => {
    const { dependsOn = [], unlocks = [] } = steps.get(id) ?? {};
    const notes = [
      ...(dependsOn.length > 0 ? [`after ${named(dependsOn, ', ')}`] : []),
      ...(unlocks.length > 0 ? [`unlocks ${named(unlocks, ', ')}`] : []),
    ];
    return notes.length > 0
      ? `  ${printable(id).padEnd(width)}  ${paint.dim(notes.join('; '))}\n`
      : `  ${printable(id)}\n`;
  };
  const waves = plan.waves.map(({ wave, concurrent, nodes }) => {
    const together = concurrent ? paint.green(`, ${nodes.length} together`) : '';
    return `${paint.bold(`Wave ${wave}`)}${together}\n${nodes.map(stepLine).join('')}`;
  });
  const size = `${plural(plan.nodeCount, 'step')} in ${plural(plan.waveCount, 'wave')}`;
  return [
    `${paint.bold(printable(plan.name))}: ${size}${plan.repaired ? ', after repair' : ''}\n\n`,
    ...waves,
    `\nCritical path: ${named(plan.criticalPath, ' -> ')}\n`,
    ...measuredLines(plan),
    ...plan.conflicts.map(({ message }) => `${paint.yellow('warning')} HIDDEN_EDGE: ${printable(message)}\n`),
    ...nextCommands(plan),
  ].join('');
}

function* measuredLines({ measured, repaired }: Plan): Generator<string> {
  if (!measured) return;
  const { criticalPathMs, runIds, unmeasured, savedMsIfRepaired: saved } = measured;
  const saving = saved > 0 ? `; repair ${repaired ? 'has taken' : 'would take'} ${durationText(saved)} off it` : '';
  yield `It takes ${durationText(criticalPathMs)} by the times of ${plural(runIds.length, 'run')}${saving}\n`;
  if (unmeasured.length > 0) yield `Not timed, so not counted: ${named(unmeasured, ', ')}\n`;
}

function* nextCommands({ spec, repaired, savedIfRepaired, findings }: Plan): Generator<string> {
  if (!repaired && savedIfRepaired > 0) {
    yield `Repair saves ${plural(savedIfRepaired, 'wave')}: ${commandLine('plan', '--fix', spec)}\n`;
  }
  if (findings > 0) yield `To see ${plural(findings, 'finding')}: ${commandLine('lint', spec)}\n`;
}
