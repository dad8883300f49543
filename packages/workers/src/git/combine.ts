// Lays changesets on top of each other, one commit each. It needs no worktree, and the same list gives the same commits.
import type { AcceptedChangeset, Changeset, Conflict } from '@edgewise/trace';
import { entriesOf, type Git, lineOf } from './git.js';

export interface State {
  commit: string;
  tree: string;
}

/** With `conflicted`, the tree holds conflict markers and there is no commit of it. */
type Laid = State & { conflicted?: string[] };

export interface Combination extends State {
  /** The first conflict, with the state before it and the tree that holds its markers. */
  first?: { conflict: Conflict; onto: State; markedTree: string };
  leftOut: string[];
}

const touches = ({ files }: Changeset, file: string) => files.some(({ path, from }) => path === file || from === file);

function conflictWith(later: AcceptedChangeset, merged: AcceptedChangeset[], files: string[]): Conflict {
  const { id: changeset, node, instance } = later;
  const othersIn = (path: string) => {
    const others = merged.filter((other) => touches(other, path) && !later.on.includes(other.id));
    return [...new Map(others.map(({ node, instance }) => [`${instance} ${node}`, { node, instance }])).values()];
  };
  const described = files.map((path) => ({ path, with: othersIn(path) }));
  return { changeset, node, instance, merged: merged.map(({ id }) => id), files: described };
}

export class Combiner {
  readonly #git: Git;
  readonly #base: string;
  /** Steps share most of their history, so each merge is made once. */
  readonly #laid = new Map<string, Laid>();
  #baseTree: string | undefined;

  constructor(git: Git, base: string) {
    this.#git = git;
    this.#base = base;
  }

  /** Leaves out each changeset that conflicts, and those that rest on it. */
  async combine(changesets: readonly AcceptedChangeset[]): Promise<Combination> {
    this.#baseTree ??= await lineOf(this.#git(['rev-parse', `${this.#base}^{tree}`]));
    let state: State = { commit: this.#base, tree: this.#baseTree };
    let first: Combination['first'];
    const merged: AcceptedChangeset[] = [];
    const leftOut = new Set<string>();
    for (const changeset of changesets) {
      const laid = changeset.on.some((id) => leftOut.has(id)) ? undefined : await this.lay(changeset, state);
      if (laid?.conflicted)
        first ??= { conflict: conflictWith(changeset, merged, laid.conflicted), onto: state, markedTree: laid.tree };
      if (!laid || laid.conflicted) leftOut.add(changeset.id);
      else {
        state = laid;
        merged.push(changeset);
      }
    }
    return { ...state, first, leftOut: [...leftOut] };
  }

  /** As a cherry-pick does. */
  async lay(changeset: Changeset, onto: State): Promise<Laid> {
    if (changeset.parent === onto.commit) return { commit: changeset.commit, tree: changeset.tree };
    const key = `${onto.commit} ${changeset.commit}`;
    const laid = this.#laid.get(key) ?? (await this.#merge(changeset, onto));
    this.#laid.set(key, laid);
    return laid;
  }

  async #merge({ commit, parent }: Changeset, onto: State): Promise<Laid> {
    const original = await this.#git(['cat-file', 'commit', commit]);
    const like = (tree: string, above: string) => {
      const input = original.replace(/^tree \w+\nparent \w+/, `tree ${tree}\nparent ${above}`);
      return lineOf(this.#git(['hash-object', '-w', '-t', 'commit', '--stdin'], { input }));
    };
    // Giving both sides the changeset's parent makes that the merge base.
    const sibling = await like(onto.tree, parent);
    const merge = ['merge-tree', '--write-tree', '--name-only', '-z', sibling, commit];
    const [tree = '', ...rest] = await entriesOf(this.#git(merge, { alsoFine: 1 }));
    if (rest.length === 0) return tree === onto.tree ? onto : { tree, commit: await like(tree, onto.commit) };
    // A file that is in the way of a directory is listed under a name that git made up.
    const conflicted = rest.slice(0, rest.indexOf('')).map((file) => file.replace(/~[0-9a-f]{40,}$/, ''));
    return { commit: onto.commit, tree, conflicted: [...new Set(conflicted)] };
  }
}
