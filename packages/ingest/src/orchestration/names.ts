// What a name suggests of code that cannot be read. Only those for models can lead to a finding.

const wordsOf = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$3 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);

const among = (list: string) => {
  const words = new Set(list.split(/\s+/));
  return (name: string) => wordsOf(name).some((word) => words.has(word));
};

export const lastPart = (path: string) => path.slice(path.lastIndexOf('.') + 1);

const MODEL_API =
  /(?:^|\.)(?:(?:generate|stream)(?:Text|Object)|generateContent|(?:completions|responses|messages)\.(?:create|parse))$/;
const MODEL_WORDS = 'agent agents subagent llm llms openai anthropic claude gemini gpt groq ollama';
const isModelWord = among(MODEL_WORDS);
/** A text without this holds no name of a model's call. */
export const MODEL_HINT = new RegExp(
  `${MODEL_WORDS.replaceAll(' ', '|')}|(?:generate|stream)(?:Text|Object|Content)|s\\.(?:create|parse)`,
  'i',
);
const isOtherAgent = among('user http https http2 proxy ssh socks');

export const namesModel = (name: string) => MODEL_API.test(name) || (isModelWord(name) && !isOtherAgent(name));

export const namesLookup = among('get list find load read readdir stat access exists retrieve count');
const isChore = among('create register remove delete update stop kill terminate status examine check init initialize');
/** Such as `listAgents`, which looks after agents and sets none to work. */
export const namesUpkeep = (name: string) => namesLookup(name) || isChore(name);

/** Such as `hotelAgent`, `writerAgent.run` or `askClaude`, but not `agentCount`. */
export const callsModel = (path: string) =>
  MODEL_API.test(path) ||
  (!namesUpkeep(lastPart(path)) &&
    path.split('.').some((part) => namesModel(part) && isModelWord(wordsOf(part).at(-1) ?? '')));

/** A request to a model that keeps nothing from one call to the next. */
export const isStatelessRequest = (path: string) => MODEL_API.test(path) && !path.includes('threads');

export const namesPause = among('sleep delay wait pause timeout throttle backoff');

const isReportWord = among('console log logger logging emit progress trace debug spinner telemetry metrics span');
const readsReports = among('analyze analyse get read fetch load parse summarize summarise review agent in');
export const namesReport = (path: string) => isReportWord(path) && !readsReports(lastPart(path));

export const namesEffect = among(`write save store persist insert update upsert delete remove rm unlink mkdir rename
  copy move create add append set put post patch push commit merge publish deploy release send notify upload download
  install build compile migrate apply implement implementer coder fix refactor edit exec spawn shell clone init
  initialize setup connect disconnect close start stop reset clear cleanup register login lock acquire charge pay mark
  record index ingest seed click goto fill navigate question benchmark measure`);

/** An agent with such a task works on files that the next one may read. */
export const ordersChange = (prompt: string) =>
  /^\W*(?:implement|fix|refactor|edit|apply|commit|install)\b/i.test(prompt);

export const namesGuard = among(
  'auth authenticate authorize assert ensure require guard validate verify moderate approval',
);

export const namesState = among(`ctx context state session memory history messages conversation thread chat db tx store
  page browser sandbox workspace blackboard`);

export const mentionsFailure = (text: string) =>
  /err|fail|unavailable|unable|reject|unknown|could ?n|timed? ?out|skipped|n\/a|\b(?:ok|success)\s*:\s*false/i.test(
    text,
  );
