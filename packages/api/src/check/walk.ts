// Lists a directory's files as git would. The globbers that know .gitignore walk twice and stat every file, which
// takes longer than the rest of a search; here `ignore` does the matching, and only for the files that are wanted.
import fs from 'node:fs';
import path from 'node:path';
import ignore from 'ignore';

/** Says whether a path is ignored, or undefined if its rules do not mention it. */
type Layer = (file: string) => boolean | undefined;

function layersIn(dir: string): Layer[] {
  const file = path.join(dir, '.gitignore');
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  const rules = ignore({ ignoreCase: false }).add(new TextDecoder().decode(fs.readFileSync(file)));
  return [
    (other) => {
      const { ignored, unignored } = rules.test(path.relative(dir, other) + (other.endsWith('/') ? '/' : ''));
      return ignored || (unignored ? false : undefined);
    },
  ];
}

/** The rules of the directories above, up to the repository's root, nearest first. Outside a repository, none. */
function layersAbove(directory: string): Layer[] {
  const above: string[] = [];
  for (let dir = path.resolve(directory); !fs.existsSync(path.join(dir, '.git')); dir = path.dirname(dir)) {
    if (dir === path.dirname(dir)) return [];
    above.push(path.dirname(dir));
  }
  const layers = above.flatMap(layersIn);
  // Whoever names an ignored directory wants what is in it.
  return isIgnored(layers, `${directory}/`) ? [] : layers;
}

const isIgnored = (layers: Layer[], file: string) =>
  layers.map((layer) => layer(file)).find((answer) => answer !== undefined) ?? false;

export interface Wishes {
  enters: (name: string) => boolean;
  wants: (file: string) => boolean;
}

/** Follows no links. A directory that cannot be listed is given like a file, so that reading it reports why. */
export function walk(directory: string, { enters, wants }: Wishes): string[] {
  const found: string[] = [];
  const pending = [{ dir: path.normalize(directory), outer: layersAbove(directory) }];
  for (const { dir, outer } of pending) {
    try {
      const entries = fs.readdirSync(dir, { withFileTypes: true });
      const layers = entries.some(({ name }) => name === '.gitignore') ? [...layersIn(dir), ...outer] : outer;
      const prefix = path.join(dir, 'x').slice(0, -1);
      for (const entry of entries) {
        const file = prefix + entry.name;
        if (entry.isFile() && wants(file) && !isIgnored(layers, file)) found.push(file);
        else if (entry.isDirectory() && enters(entry.name) && !isIgnored(layers, `${file}/`))
          pending.push({ dir: file, outer: layers });
      }
    } catch {
      found.push(dir);
    }
  }
  return found.sort();
}
