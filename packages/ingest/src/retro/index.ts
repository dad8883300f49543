export { GIT_LOG_OPTIONS, mergesOfLog } from './git-log.js';
export { historySpec, type Merge } from './history.js';
export { mergesOfPullRequests, PULL_REQUEST_FIELDS } from './pull-requests.js';
