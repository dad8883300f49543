// The name of the library in quotes, and a line of code that makes a graph. Prose quotes both inside a code fence.
const LIBRARY = /(?:\bfrom|\brequire\s{0,20}\(|\bimport\s{0,20}\()\s{0,20}["'](?:npm:)?@langchain\/langgraph\b/;
const BUILDER = /\bnew\s{1,20}\(?(?:[\w$]{1,40}\.)?(?:State|Message)Graph\b|\bStateGraph\s{1,20}as\s/;
const OPENS_AS_CODE =
  /^(?:\/[/*]|#!|["']use |(?:import|export|const|let|var|function|async|class|type|interface|declare|require)[\s({*])/;

export function isLangGraph(text: string): boolean {
  return text.includes('@langchain/langgraph') && OPENS_AS_CODE.test(text.trimStart()) && LIBRARY.test(text) && BUILDER.test(text);
}
