// GitHub's own evaluator, taught that some values are unknown.
import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import {
  Binary,
  type ContextAccess,
  FunctionCall,
  IndexAccess,
  Literal,
  type Logical,
  Star,
  Unary,
} from '@actions/expressions/ast';
import { TokenType } from '@actions/expressions/lexer';
import { truthy } from '@actions/expressions/result';
// Not from the package's index, which imports JSON in a way that only a bundler accepts.
import { ensureStatusFunction } from '@actions/workflow-parser/model/converter/if-condition';
import { isUnknown, type Spend, UNKNOWN } from './doubt.js';

type Value = data.ExpressionData;

export interface Scope {
  /** Those that are known, such as `needs`. */
  contexts: data.Dictionary;
  /** What the status functions give. Undefined is unknown. */
  success: boolean | undefined;
  failure: boolean | undefined;
  spend: Spend;
}

const CONTEXTS = 'github needs env vars secrets inputs matrix strategy steps job jobs runner'.split(' ');
const FUNCTIONS = ['success', 'failure', 'cancelled', 'always', 'hashFiles'];
const SIGNATURES = FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 255 }));
const ALLOWED = { allowedContext: [...CONTEXTS, ...FUNCTIONS.map((name) => `${name}(0,255)`)] };

const unknown = new data.StringData(UNKNOWN);
const inDoubt = (value: Value): boolean =>
  value instanceof data.Array ? value.values().some(inDoubt) : isUnknown(value.coerceString());
const literal = (value: Value) => new Literal(value, undefined as never);

class DoubtingEvaluator extends Evaluator {
  readonly #scope: Scope;

  constructor(expression: Expr, scope: Scope) {
    super(expression, scope.contexts);
    this.#scope = scope;
  }

  override visitContextAccess(access: ContextAccess): Value {
    return super.visitContextAccess(access) ?? unknown;
  }

  override visitIndexAccess({ expr, index }: IndexAccess): Value {
    const holder = expr.accept(this);
    const key = index instanceof Star ? undefined : index.accept(this);
    if (isUnknown(holder.coerceString()) || (key && inDoubt(key))) return unknown;
    const found = super.visitIndexAccess(new IndexAccess(literal(holder), key ? literal(key) : index));
    // An earlier step can add variables.
    return found instanceof data.Null && holder === this.#scope.contexts.get('env') ? unknown : found;
  }

  override visitUnary({ operator, expr }: Unary): Value {
    const value = expr.accept(this);
    return inDoubt(value) ? unknown : super.visitUnary(new Unary(operator, literal(value)));
  }

  override visitBinary({ left, operator, right }: Binary): Value {
    const [a, b] = [left.accept(this), right.accept(this)];
    return inDoubt(a) || inDoubt(b) ? unknown : super.visitBinary(new Binary(literal(a), operator, literal(b)));
  }

  override visitLogical({ operator, args }: Logical): Value {
    const decisive = operator.type === TokenType.OR;
    let doubted = false;
    let value: Value = unknown;
    for (const arg of args) {
      value = arg.accept(this);
      if (inDoubt(value)) doubted = true;
      // After a doubt the truth is settled, but not which operand is the value.
      else if (truthy(value) === decisive) return doubted && !(value instanceof data.BooleanData) ? unknown : value;
    }
    return doubted ? unknown : value;
  }

  override visitFunctionCall({ functionName, args }: FunctionCall): Value {
    const name = functionName.lexeme.toLowerCase();
    const { success, failure, spend } = this.#scope;
    const statuses = new Map(
      Object.entries({ success, failure, always: true, cancelled: false, hashfiles: undefined }),
    );
    if (statuses.has(name)) {
      const status = statuses.get(name);
      return status === undefined ? unknown : new data.BooleanData(status);
    }
    const values = args.map((arg) => arg.accept(this));
    // `format` can repeat each value once for each of its placeholders.
    const [first = 0, ...rest] = values.map((value) => value.coerceString().length);
    spend(first * Math.max(1, ...rest));
    const call = () => super.visitFunctionCall(new FunctionCall(functionName, values.map(literal)));
    if (!values.some(inDoubt) || ['tojson', 'join', 'format'].includes(name)) return call();
    return name === 'contains' && !values.slice(1).some(inDoubt) && truthy(call()) ? call() : unknown;
  }
}

function evaluate(expression: string, scope: Scope): Value {
  try {
    scope.spend(expression.length * 5);
    const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, SIGNATURES).parse();
    return new DoubtingEvaluator(tree, scope).evaluate();
  } catch {
    // Such as a function or context that is newer than the library.
    return unknown;
  }
}

/** Text and expressions in turn, starting with text. */
function pieces(template: string): string[] {
  const found: string[] = [];
  let from = 0;
  for (let open = template.indexOf('${{'); open >= 0; open = template.indexOf('${{', from)) {
    let close = open + 3;
    for (let inText = false; close < template.length && (inText || !template.startsWith('}}', close)); close++)
      if (template[close] === "'") inText = !inText;
    found.push(template.slice(from, open), template.slice(open + 3, close));
    from = close + 2;
  }
  return [...found, template.slice(from)];
}

export const fill = (template: string, scope: Scope): string =>
  pieces(template)
    .map((piece, index) => (index % 2 ? evaluate(piece, scope).coerceString() : piece))
    .join('');

const guarded = (expression: string) => ensureStatusFunction(expression, ALLOWED as never);
const expressionsOf = (condition: string) =>
  condition.includes('${{') ? pieces(condition).filter((_, index) => index % 2) : [condition];

/** Whether an `if` calls a status function, without which it holds only after success. */
export const testsStatus = (condition: string) =>
  condition.trim() !== '' && expressionsOf(condition).some((expression) => guarded(expression) === expression);

/** Whether an `if` holds, or undefined if that is unknown. */
export function holds(condition: string, scope: Scope): boolean | undefined {
  if (condition.trim() === '') return scope.success;
  const [before = '', inside, ...after] = pieces(condition);
  // Text around the braces makes the whole a string.
  if (inside !== undefined && before + after.join('') !== '')
    return scope.success === false && !testsStatus(condition) ? false : undefined;
  const value = evaluate(guarded(inside ?? before), scope);
  return inDoubt(value) ? undefined : truthy(value);
}

export const contextsOf = (plain: object) => JSON.parse(JSON.stringify(plain), data.reviver) as data.Dictionary;
