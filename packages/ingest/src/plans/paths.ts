// Tells the paths in prose from what only looks like one.

const EXTENSIONS = new Set(
  `astro bash c cc cfg cjs conf cpp cs csproj css csv dart env erb ex exs go gradle graphql h hpp hs html ini ipynb java
  js json jsonc jsx kt kts lock lua md mdx mjs mod mts nix php plist prisma properties proto ps1 py rb rs rst scala scss
  sh sql svelte svg swift tf toml ts tsx txt vue xml yaml yml zig`.split(/\s+/),
);
const NAMED_FILE = /^(Dockerfile|Makefile|Gemfile|Justfile|LICENSE|\.(env[\w.]*|\w+ignore|\w+rc|editorconfig))$/;
const PRODUCT = /^(node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine|auth|p5|pdf|day)\.js$|^process\.env$/i;
const WORD = /(?:[\p{L}\p{N}_./\\@~*$+#:<>[\]-]|\{[^{}\n]{1,200}\}|(?<=\/)\([\w.-]{1,60}\)(?=\/))+/gu;

export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** Without a line range, an anchor or a test's name, and with forward slashes. */
export const cleanPath = (written: string) =>
  written
    .replaceAll('\\', '/')
    .replace(/(?<=..)[:#].*$/s, '')
    .replace(/^(\.\/)+/, '')
    .replace(/, /g, ',')
    .trim();

export function isFile(path: string): boolean {
  const name = baseName(path);
  const extension = /(?<=.)\.([A-Za-z]\w{0,9}|\{[\w,.]+\})$/.exec(name)?.[1];
  if (NAMED_FILE.test(name)) return true;
  if (extension === undefined || PRODUCT.test(name) || /^(\/api\/|[\w-]+\.(com|org|io|dev|net)\/)/.test(path))
    return false;
  if (EXTENSIONS.has(extension)) return !/^\/[^/]*$/.test(path);
  return /^[^/].*\//.test(path) && extension === extension.toLowerCase();
}

export interface Word {
  path: string;
  start: number;
  end: number;
}

/** Every word that could be a path. Most are not. */
export function wordsIn(text: string): Word[] {
  return Array.from(text.matchAll(WORD)).flatMap(({ 0: word, index }) => {
    if (word.length > 300 || word.includes('://')) return [];
    const bare = word.replace(/^\*\*(?!\/)|(?<!\/)\*\*[.:]*$|[.:]+$/g, '').replace(/^\[([^[\]]*)\]$/, '$1');
    return { path: cleanPath(bare), start: index, end: index + word.length };
  });
}

export const filesIn = (text: string) => wordsIn(text).filter(({ path }) => isFile(path));
