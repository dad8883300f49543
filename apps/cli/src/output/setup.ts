import type { Capabilities, DoctorReport } from '@edgewise/api/setup';
import { tableText } from './table.js';
import { type Paint, printable } from './text.js';

type Diagnosis = DoctorReport['checks']['node'];

function rowsOf(findings: Record<string, Diagnosis>, paint: Paint): string {
  const colours = { ok: paint.green, problem: paint.red, unknown: paint.yellow, absent: paint.dim };
  const rows = Object.entries(findings).flatMap(([name, { status, detail, fix }]) => [
    [name.padEnd(7), colours[status](status.padEnd(7)), printable(detail)],
    ...(fix ? [['', '', printable(fix)]] : []),
  ]);
  return tableText(rows, { indent: '  ' });
}

function profileText({ name, adapter, smoke, program, login, model }: DoctorReport['profiles'][number], paint: Paint) {
  const findings: Record<string, Diagnosis> = program.status === 'absent' ? { program } : { program, login, model };
  if (smoke) findings.smoke = { status: smoke.code === 'OK' ? 'ok' : 'problem', detail: smoke.code, fix: smoke.fix };
  return `Profile ${printable(name)} (${adapter})\n${rowsOf(findings, paint)}`;
}

function verdictOf({ ok, profiles }: DoctorReport): string {
  const isAgentless = profiles.length > 0 && profiles.every(({ program }) => program.status === 'absent');
  if (!ok) return `${isAgentless ? 'No agent is installed. ' : ''}Put that right, and run edgewise doctor again.`;
  if (isAgentless) return 'No problem found, but agent steps need one of these programs, or a profile of your own.';
  if (profiles.some(({ smoke }) => smoke)) return 'No problem found.';
  return 'No problem found. To try each login and model with one small call: edgewise doctor --smoke';
}

export function doctorText(report: DoctorReport, paint: Paint): string {
  const profiles = report.profiles.map((profile) => profileText(profile, paint));
  return [`This machine\n${rowsOf(report.checks, paint)}`, ...profiles, `${verdictOf(report)}\n`].join('\n');
}

export function capabilitiesText(found: Capabilities): string {
  const { version, commands, spec, adapters, lintRules, drawingFormats, sandbox, absent } = found;
  const lists = {
    Commands: commands.map(({ name }) => name),
    'Step keys': spec.stepKeys,
    Kinds: spec.kinds,
    Joins: spec.joins,
    Operations: spec.operations,
    'MCP tools': found.mcp.tools,
    Adapters: adapters,
    'Lint rules': lintRules,
    Drawings: drawingFormats,
    Sandbox: [sandbox.reason === undefined ? 'works here' : `not here: ${printable(sandbox.reason)}`],
  };
  const rows = Object.entries(lists).map(([title, names]) => [title, names.join(', ')]);
  const lacks = absent.map(({ detail }) => `  ${detail}\n`).join('');
  return `Edgewise ${version}\n\n${tableText(rows)}\nAbsent\n${lacks}\nOptions, limits and the schema: edgewise capabilities --json\n`;
}
