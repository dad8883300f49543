import { isolateHistory, undo } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import type { Finding, Problem } from '@edgewise/core';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import { codeSetup } from './code-setup';
import type { Splice } from './worker/jobs';

export interface CodeHandle {
  goTo(line: number, column?: number): void;
  /** As one step of the undo history. */
  splice(changes: Splice[]): void;
  replace(text: string): void;
  undo(): void;
}

interface Props {
  ref: Ref<CodeHandle>;
  name: string;
  /** Read once. From then on the editor owns the text. */
  initialText: string;
  isReadOnly: boolean;
  /** Absent while they are being worked out; the old underlines then move with the text. */
  marks?: readonly (Finding | Problem)[];
  onChange: (text: string) => void;
  onCursor: (line: number) => void;
}

function placeIn(doc: Text, line: number, column = 1) {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.min(from + column - 1, to), lineEnd: to };
}

/** A mark has only a start, so it runs to the end of the collection, key or value that begins there. */
const MARKED = /^(?:[{[].*[}\]]|[^,}\]#]*[^,}\]#\s])/;

function diagnosticOf(mark: Finding | Problem, doc: Text): Diagnostic | [] {
  if (mark.line === undefined) return [];
  const { from, lineEnd } = placeIn(doc, mark.line, mark.column);
  const to = from + (MARKED.exec(doc.sliceString(from, Math.min(lineEnd, from + 200)))?.[0].length ?? 0);
  if (!('rule' in mark)) return { from, to, severity: 'error', message: mark.message };
  const severity = mark.severity === 'warn' ? 'warning' : 'error';
  return { from, to, severity, source: mark.rule, message: `${mark.message}\nFix: ${mark.fix}` };
}

export function CodeEditor({ ref, name, initialText, isReadOnly, marks, onChange, onCursor }: Props) {
  const parent = useRef<HTMLElement>(null);
  const view = useRef<EditorView>(null);

  const onUpdate = useEffectEvent(({ docChanged, selectionSet, state, transactions }: ViewUpdate) => {
    if (docChanged) onChange(state.doc.toString());
    const isOurs = transactions.some((transaction) => transaction.isUserEvent('reveal'));
    if ((docChanged || selectionSet) && !isOurs) onCursor(state.doc.lineAt(state.selection.main.head).number);
  });
  const create = useEffectEvent(() => {
    const extensions = [codeSetup(name, isReadOnly), EditorView.updateListener.of((update) => onUpdate(update))];
    return new EditorView({ doc: initialText, extensions, parent: parent.current ?? undefined });
  });
  useEffect(() => {
    view.current = create();
    return () => view.current?.destroy();
  }, [isReadOnly]);

  useEffect(() => {
    if (!view.current || !marks) return;
    const { state } = view.current;
    view.current.dispatch(
      setDiagnostics(
        state,
        marks.flatMap((mark) => diagnosticOf(mark, state.doc)),
      ),
    );
  }, [marks]);

  // The button that asked for an edit goes away with it, so the focus moves to the text.
  function splice(changes: Splice[]) {
    view.current?.dispatch({ changes, annotations: isolateHistory.of('full') });
    view.current?.focus();
  }
  useImperativeHandle(ref, () => ({
    goTo(line, column) {
      if (!view.current) return;
      const { from: anchor } = placeIn(view.current.state.doc, line, column);
      const effects = EditorView.scrollIntoView(anchor, { yMargin: 80 });
      view.current.dispatch({ selection: { anchor }, effects, userEvent: 'reveal' });
    },
    splice,
    replace: (insert) => splice([{ from: 0, to: view.current?.state.doc.length ?? 0, insert }]),
    undo() {
      if (view.current) undo(view.current);
      view.current?.focus();
    },
  }));

  return <section ref={parent} className="edit-code" aria-label="Editor" />;
}
