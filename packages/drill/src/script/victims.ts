// Whom to kill: each agent that a healthy run starts, and each group of them.
import type { Mood } from './answers.js';
import type { Call, Run } from './play.js';

export interface Victim {
  name: string;
  calls: [Call, ...Call[]];
  /** The names of a group's agents. */
  members?: string[];
  /** The healthy run in which they were first seen. */
  mood: Mood;
  healthy: Run;
}

function groupsOf(calls: Call[]): Victim['calls'][] {
  const groups = new Map<string, Victim['calls']>();
  for (const call of calls) {
    for (const name of [`site ${call.site}`, ...(call.group ? [`group ${call.group}`] : [])]) {
      const members = groups.get(name);
      if (members) members.push(call);
      else groups.set(name, [call]);
    }
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

function groupName(members: string[]): string {
  if (members.length === 2) return `both ${members.join(' and ')}`;
  return members.length === 3
    ? `all of ${members.join(', ')}`
    : `all ${members.length} from ${members[0]} to ${members.at(-1)}`;
}

/** `nameAt` names an agent that has no label. */
export function victimsOf(runs: ReadonlyMap<Mood, Run>, nameAt: (line: number) => string): Victim[] {
  const victims = new Map<string, Victim>();
  const copies = new Map<string, number>();
  const seen = new Set<string>();
  const nameOf = ({ label, line }: Call) => label || nameAt(line);
  for (const [mood, healthy] of runs) {
    // A later run adds only the places that no earlier one reached, and of a repair loop only the first round.
    const firstWaves = new Map(healthy.calls.toReversed().map(({ site, wave }) => [site, wave]));
    const fresh = healthy.calls.filter(
      ({ site, wave }) => mood === 'clear' || (!seen.has(site) && wave === firstWaves.get(site)),
    );
    for (const calls of [...fresh.map((call): Victim['calls'] => [call]), ...groupsOf(fresh)]) {
      const key = calls.map((call) => call.key).join('\n');
      if (victims.has(key)) continue;
      const members = calls.length > 1 ? calls.map((call) => victims.get(call.key)?.name ?? nameOf(call)) : undefined;
      const stem = members ? groupName(members) : nameOf(calls[0]);
      const copy = (copies.get(stem) ?? 0) + 1;
      copies.set(stem, copy);
      victims.set(key, { name: copy > 1 ? `${stem} #${copy}` : stem, calls, members, mood, healthy });
    }
    for (const { site } of fresh) seen.add(site);
  }
  return [...victims.values()];
}
