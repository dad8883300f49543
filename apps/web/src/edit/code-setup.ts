import { autocompletion, type CompletionSource, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { background } from './background';

const fromSchema: CompletionSource = async (context) => {
  const { state, pos, explicit } = context;
  const from = context.matchBefore(/\w[\w-]*/)?.from ?? pos;
  if (from === pos && !explicit) return null;
  const [before, after] = [state.sliceDoc(0, from), state.sliceDoc(pos)];
  const needsColon = !/^[\w-]*["':]/.test(after);
  const suggestions = await background.completionsAt(before, after);
  const options = suggestions.map((option) =>
    option.type === 'property' && needsColon ? { ...option, apply: `${option.label}: ` } : option,
  );
  return { from, options, validFor: /^[\w-]*$/ };
};

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--ok)' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: 'var(--violet)' },
  { tag: [tags.punctuation, tags.meta], color: 'var(--muted)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const underline = (colour: string) => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy ${colour} 1px`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: '13px', background: 'var(--surface)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '10px 0', caretColor: 'var(--text)' },
  '.cm-line': { paddingLeft: 'calc(6px + 6ch)', textIndent: '-6ch' },
  '.cm-gutters': { border: 'none', paddingLeft: '8px', background: 'var(--surface)', color: 'var(--muted)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'var(--accent-tint)' },
  '.cm-lintRange-error': underline('var(--error)'),
  '.cm-lintRange-warning': underline('var(--warn)'),
  '.cm-tooltip': {
    border: '1px solid var(--line-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)',
    boxShadow: 'var(--shadow-raised)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { padding: '4px', fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px', borderRadius: '4px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
  '.cm-diagnostic': { maxWidth: '440px', padding: '6px 10px', borderRadius: '4px' },
  '.cm-panels': { borderColor: 'var(--line)', background: 'var(--sunken)', color: 'var(--text)' },
  '.cm-button, .cm-textfield': { border: '1px solid var(--line-strong)', background: 'var(--surface)' },
  '.cm-searchMatch': { background: 'var(--warn-tint)', outline: '1px solid var(--warn)' },
});

function languageOf(name: string): Extension {
  if (/\.[cm]?[jt]s$/i.test(name)) return javascript({ typescript: true });
  return /\.md$/i.test(name) ? [] : yaml();
}

/** Tab is left alone, so that it always leaves the editor. */
export function codeSetup(name: string, isReadOnly: boolean): Extension {
  return [
    THEME,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': `Text of ${name}`, tabindex: '0' }),
    EditorState.readOnly.of(isReadOnly),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    languageOf(name),
    syntaxHighlighting(COLOURS),
    isReadOnly ? [] : [bracketMatching(), closeBrackets(), autocompletion({ override: [fromSchema], icons: false })],
  ];
}
