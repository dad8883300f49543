import type { LogEvent } from '@edgewise/api/inspect';
import { eventText, subjectText } from './progress.js';
import { indented, markOf } from './run.js';
import { type Paint, printable } from './text.js';

export function logText(event: LogEvent, paint: Paint): string {
  const name = subjectText(event);
  switch (event.type) {
    case 'node_log':
      return indented(event.line, `${paint.dim(`${name} |`)} `);
    case 'node_started': {
      const { attempt = 1, pass = 1 } = event;
      const notes = [pass > 1 && `pass ${pass}`, attempt > 1 && `attempt ${attempt}`].filter(Boolean);
      return notes.length > 0 ? `${markOf('running', paint)} ${name} ${paint.dim(notes.join(', '))}\n` : '';
    }
    case 'node_interrupted':
      return `${markOf('interrupted', paint)} ${name} was interrupted${event.crashed ? ': its runner died' : ''}\n`;
    case 'node_failed': {
      // The error already ends with the last lines of a check, which may be all that it printed.
      const checks = (event.failedChecks ?? [])
        .filter(({ output }) => !event.error.includes(output.trim()))
        .map(({ id, output }) => `  The check '${printable(id)}' ended with:\n${indented(output.trimEnd(), '    ')}`);
      return eventText(event, { starts: false, logs: false }, paint) + checks.join('');
    }
  }
}
