// At the start of a line, since a script that a YAML or JSON file quotes is indented or escaped.
const IMPORT = /^(?:import|\}|const|let|var)[^\n]{0,1000}["'](?:npm:)?@langchain\/langgraph\b/m;
const BUILDER = /\bnew\s{1,20}\(?(?:[\w$]{1,40}\.)?(?:State|Message)Graph\b|\bStateGraph\s{1,20}as\s/;
const FENCE = /^(?:```|~~~)/m;

export function isLangGraph(text: string): boolean {
  const imported = text.includes('@langchain/langgraph') && IMPORT.exec(text);
  return !!imported && BUILDER.test(text) && !FENCE.test(text.slice(0, imported.index));
}
