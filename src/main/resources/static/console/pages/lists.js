// The pages that list one kind of resource.

import { h } from '../dom.js';
import { poll } from '../live.js';
import { CLUSTERS, CREATED, POOLS, REWIRINGS, SEARCHES } from '../parts/columns.js';
import { newPoolAction } from '../parts/pool-actions.js';
import { pageHead } from '../ui/layout.js';
import { pagedTable } from '../ui/table.js';

const REFRESH_MILLISECONDS = 4000;

const listPage =
  (title, path, columns, none, actions) =>
  ({ signal }) => {
    const list = pagedTable(path, columns, { none, signal });
    poll(REFRESH_MILLISECONDS, signal, list.refresh);
    return [pageHead({ title, actions: actions?.() }), h('section.card', list)];
  };

export const searchesPage = listPage('Searches', '/searches', SEARCHES, 'No search yet.', () =>
  h('a.button.primary', { href: '#/searches/new' }, 'New search'),
);

export const clustersPage = listPage('Clusters', '/clusters', [...CLUSTERS, CREATED], 'No cluster yet.', () => [
  h('a.button', { href: '#/clusters/new?way=import' }, 'Import a fabric'),
  h('a.button.primary', { href: '#/clusters/new' }, 'New cluster'),
]);

export const rewiringsPage = listPage(
  'Rewirings',
  '/reconfigurations',
  REWIRINGS,
  'No rewiring yet. Plan one from a search’s result.',
);

export const poolsPage = listPage('GPU pools', '/gpu-pools', [...POOLS, CREATED], 'No pool yet.', () =>
  newPoolAction('primary'),
);
