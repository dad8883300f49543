// The form that `codegen -t plain-ts` writes: a runner of `step` and `loop` calls, which ends in `finish`.
import { InputError } from '@edgewise/core';
import type { PlainText } from '@edgewise/core/reading';
import { type FunctionDeclaration, Node, type SourceFile, SyntaxKind } from 'ts-morph';
import { placeOf } from '../../code/parse.js';
import type { Draft, DraftEdge, DraftStep, Note } from '../../draft.js';
import { headerOf } from '../declared/steps.js';
import { argumentsOf, commentValue, elementsOf, literalOf, settingsOf, Unreadable } from './literals.js';
import { carrying, readStep } from './steps.js';

const asWritten = () => ({});
const RULES = {
  FAKE_EDGE: asWritten,
  HIDDEN_EDGE: asWritten,
  SELF_GRADING: asWritten,
  SILENT_FAILURE: asWritten,
  CONTEXT_COLLAPSE: asWritten,
};

function isRunner(fn: FunctionDeclaration): boolean {
  const returned = fn.getStatements().at(-1)?.asKind(SyntaxKind.ReturnStatement)?.getExpression();
  return argumentsOf(Node.isAwaitExpression(returned) ? returned.getExpression() : returned, 'finish').length === 1;
}

function draftOf(
  runner: FunctionDeclaration,
  functions: Map<string | undefined, FunctionDeclaration>,
  source: PlainText,
): Draft {
  const ids = new Map<string, string>();
  const steps: [position: number, DraftStep][] = [];
  const edges: DraftEdge[] = [];
  const notes: Note[] = [];
  let concurrency: number | undefined;
  const idOf = (node: Node, variable = node.getText()) => {
    const id = ids.get(variable);
    if (id === undefined) throw new Unreadable(node);
    return id;
  };

  function readLoop(ways: Node, pass: Node): void {
    const statements = pass.asKind(SyntaxKind.ArrowFunction)?.getBody().asKind(SyntaxKind.Block)?.getStatements() ?? [];
    readAll(statements);
    const members = elementsOf(statements.at(-1)?.asKind(SyntaxKind.ReturnStatement)?.getExpression() ?? pass);
    const [to, from] = [idOf(members[0] ?? pass), idOf(members.at(-1) ?? pass)];
    for (const way of elementsOf(ways)) {
      const { when, carries = [], ...loop } = settingsOf(way, ['when', 'carries', 'max', 'noProgress']);
      // The spec's own schema judges these values when the draft becomes a workflow.
      const settings: object = { ...carrying([carries].flat(), way), when, loop };
      edges.push({ ...settings, from, to, at: placeOf(way, source) });
    }
  }

  function readAll(statements: Node[]): void {
    for (const statement of statements.filter((node) => !Node.isReturnStatement(node))) {
      const [variable, another] = Node.isVariableStatement(statement) ? statement.getDeclarations() : [];
      const value = another ? undefined : variable?.getInitializer();
      const [[ways, pass], [size]] = [argumentsOf(value, 'loop'), argumentsOf(value, 'slots')];
      if (ways && pass) readLoop(ways, pass);
      else if (size) concurrency = variable?.getName() === 'limit' ? Number(literalOf(size)) : concurrency;
      else if (variable && value && argumentsOf(value, 'step').length > 0) {
        const { step, sources, position } = readStep(value, functions);
        for (const { node, variable: name, edge } of sources)
          edges.push({ ...edge, from: idOf(node, name), to: step.id, at: placeOf(node, source) });
        ids.set(variable.getName(), step.id);
        steps.push([position, { ...step, at: placeOf(value, source) }]);
      } else
        notes.push({ ...placeOf(statement, source), message: 'this is neither a step nor a loop, so it was not read' });
    }
  }

  readAll(runner.getStatements());
  const header = (key: string) => {
    const text = headerOf(source.text, key);
    return text && String(commentValue(text));
  };
  return {
    top: { name: header('Spec') ?? runner.getName() ?? 'main', goal: header('Goal'), concurrency },
    steps: steps.sort(([a], [b]) => a - b).map(([, step]) => step),
    edges,
    notes,
    rules: RULES,
  };
}

/** Undefined for a file in any other form. */
export function dataflowIn(file: SourceFile, source: PlainText): Draft | undefined {
  const functions = new Map(file.getFunctions().map((fn) => [fn.getName(), fn]));
  const isOurs = functions.has('step') && functions.has('finish') && headerOf(source.text, 'Spec');
  const runner = isOurs ? [...functions.values()].find(isRunner) : undefined;
  try {
    return runner && draftOf(runner, functions, source);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const place = placeOf(error.node, source);
    const message =
      'this cannot be read as part of a step. Keep to the form that edgewise codegen writes, and put other code in the functions of the steps';
    throw new InputError([{ ...place, message, sourceLine: source.line(place.line) }]);
  }
}
