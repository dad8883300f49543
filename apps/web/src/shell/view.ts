import type { Connection } from './api';
import type { Route } from './route';

export interface ViewProps {
  route: Route;
  connection: Connection;
}

/** The names of the tones in tokens.css. */
export type Tone = 'neutral' | 'accent' | 'ok' | 'warn' | 'error' | 'violet';
