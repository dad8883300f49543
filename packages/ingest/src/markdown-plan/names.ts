// Tasks with different files are still coupled by the modules and names that one makes and another uses.
import { baseName } from '../plans/paths.js';
import type { Task } from '../plans/plan.js';

const STANDS_FOR_FOLDER = /^(index|mod|__init__)$/;
const IMPORT =
  /\b(?:from|import|require)[ (]{1,3}["']([^"'\n]{1,200})["']|^[ \t]{0,40}(?:from|import|use) ([\w.:]{1,200})/gm;

function moduleOf(path: string): string {
  const stem = baseName(path).replace(/\.\w+$/, '');
  return STANDS_FOR_FOLDER.test(stem) ? (path.split('/').at(-2) ?? stem) : stem;
}

/** The names in backticks on the lines of an Interfaces block that start with this word. */
function interfaceNames(text: string, word: RegExp): string[] {
  let isWanted = false;
  return text.split('\n').flatMap((line) => {
    const label = /^\W{0,20}(consumes|produces)\b/i.exec(line)?.[1];
    isWanted = label ? word.test(label) : isWanted && /^\s+\S/.test(line);
    return isWanted
      ? Array.from(
          line.matchAll(/`(?:(?:async|function|class|type|interface|def|const|export) )*([\w$./-]{3,})[^`]*`/g),
          ([, name = '']) => name,
        )
      : [];
  });
}

export function namesOf(text: string, prose: string, writes: string[] = []): Pick<Task, 'provides' | 'uses'> {
  const imported = Array.from(text.matchAll(IMPORT), ([, path, dotted = '']) =>
    path === undefined
      ? dotted.split(/[.:]+/)
      : moduleOf(path.replace(/\.(?![cm]?[jt]sx?$|vue$|json$)(\w+)$/, '.$1.js')),
  );
  return {
    provides: [...writes.map(moduleOf), ...interfaceNames(prose, /produces/i)].filter(Boolean),
    uses: [...imported.flat(), ...interfaceNames(prose, /consumes/i)],
  };
}
