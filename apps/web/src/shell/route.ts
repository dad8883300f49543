// The route lives in the fragment, as in #/runs/r1?step=fix, so any static host can serve the page.
import { useMemo, useSyncExternalStore } from 'react';

export const VIEWS = ['edit', 'runs', 'provenance'] as const;
export type View = (typeof VIEWS)[number];

export interface Route {
  view: View;
  /** The decoded segments after the view's name. */
  path: string[];
  query: URLSearchParams;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function routeOf(hash: string): Route {
  const [address = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [name, ...path] = address.split('/').filter(Boolean).map(decoded);
  return { view: VIEWS.find((view) => view === name) ?? 'edit', path, query: new URLSearchParams(query.join('?')) };
}

export function hrefOf(view: View, path: string[] = [], query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${[view, ...path].map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

export function navigate(href: string): void {
  location.hash = href;
}

function subscribe(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => routeOf(hash), [hash]);
}
