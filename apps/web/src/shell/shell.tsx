import { lazy, Suspense, useEffect, useState } from 'react';
import { type Connection, watchConnection } from './api';
import { hrefOf, type Route, useRoute, VIEWS, type View } from './route';

const TITLES: Record<View, string> = { edit: 'Edit', runs: 'Runs', provenance: 'Provenance' };

const EditView = lazy(async () => ({ default: (await import('../edit/edit-view')).EditView }));
const RunsView = lazy(async () => ({ default: (await import('../runs/runs-view')).RunsView }));
const ProvenanceView = lazy(async () => ({ default: (await import('../provenance/provenance-view')).ProvenanceView }));

export function Shell() {
  const route = useRoute();
  const [connection, setConnection] = useState<Connection>();
  // Once opened, the editor stays mounted, so a look at a run loses no edit.
  const [editRoute, setEditRoute] = useState<Route>();
  if (connection && route.view === 'edit' && route !== editRoute) setEditRoute(route);

  useEffect(() => watchConnection(setConnection), []);
  useEffect(() => {
    document.title = `${TITLES[route.view]} · Edgewise`;
  }, [route.view]);

  return (
    <div className="shell">
      <header>
        <span className="brand">Edgewise</span>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view} href={hrefOf(view)} aria-current={view === route.view ? 'page' : undefined}>
              {TITLES[view]}
            </a>
          ))}
        </nav>
        <span className="spacer" />
        {connection === 'none' && <span className="badge">Playground</span>}
      </header>
      <main>
        {connection === 'refused' && (
          <p className="notice" data-tone="warn" role="alert">
            The server refused this page. Open the address that edgewise serve printed, which holds the token.
          </p>
        )}
        {connection && editRoute && (
          <div className="view" hidden={route.view !== 'edit'}>
            <Suspense>
              <EditView route={editRoute} connection={connection} />
            </Suspense>
          </div>
        )}
        {connection && route.view !== 'edit' && (
          <div className="view">
            <Suspense>
              {route.view === 'runs' ? (
                <RunsView route={route} connection={connection} />
              ) : (
                <ProvenanceView route={route} connection={connection} />
              )}
            </Suspense>
          </div>
        )}
      </main>
    </div>
  );
}
