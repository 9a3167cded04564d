// Puts the console together: its pages, its masthead, and the gate that asks for a token.

import { get } from './api.js';
import { fill, h } from './dom.js';
import { clusterPage } from './pages/cluster.js';
import { comparePage } from './pages/compare.js';
import { clustersPage, poolsPage, rewiringsPage, searchesPage } from './pages/lists.js';
import { newClusterPage } from './pages/new-cluster.js';
import { newSearchPage } from './pages/new-search.js';
import { overviewPage } from './pages/overview.js';
import { poolPage } from './pages/pool.js';
import { rewiringPage } from './pages/rewiring.js';
import { searchPage } from './pages/search.js';
import { signInPage } from './pages/sign-in.js';
import { topologyPage } from './pages/topology.js';
import { reload, startRouter } from './router.js';
import { beginSession, endSession, session } from './session.js';
import { toggleTheme } from './theme.js';
import { toast } from './ui/action.js';

const PROBE_MILLISECONDS = 3000;

const PAGES = new Map([
  ['/', overviewPage],
  ['/searches', searchesPage],
  ['/searches/new', newSearchPage],
  ['/searches/:id', searchPage],
  ['/clusters', clustersPage],
  ['/clusters/new', newClusterPage],
  ['/clusters/:id', clusterPage],
  ['/clusters/:id/compare', comparePage],
  ['/topologies/:id', topologyPage],
  ['/reconfigurations', rewiringsPage],
  ['/reconfigurations/:id', rewiringPage],
  ['/gpu-pools', poolsPage],
  ['/gpu-pools/:id', poolPage],
]);

const SECTIONS = [
  ['/', 'Overview'],
  ['/searches', 'Searches'],
  ['/clusters', 'Clusters'],
  ['/reconfigurations', 'Rewirings'],
  ['/gpu-pools', 'GPUs'],
];

function showMasthead(path) {
  const { caller } = session;
  const section = `/${path.split('/')[1]}`.replace('/topologies', '/clusters');
  const link = ([to, label]) => h('a', { href: `#${to}`, 'aria-current': to === section ? 'page' : null }, label);
  const skip = () => document.getElementById('page').focus();
  fill(
    document.getElementById('masthead'),
    h('button.skip', { type: 'button', onclick: skip }, 'Skip to the content'),
    h('a.brand', { href: '#/' }, h('img', { src: 'favicon.svg', alt: '', width: 26, height: 26 }), 'Lightloom'),
    caller && h('nav', { 'aria-label': 'Sections' }, SECTIONS.map(link)),
    h(
      'div.account',
      caller && h('span.caller', `${caller.name} · ${caller.role}`),
      h('a', { href: 'swagger-ui.html' }, 'API'),
      h('button.quiet.theme', { type: 'button', onclick: toggleTheme, 'aria-label': 'Switch between light and dark' }),
      caller && h('button.quiet', { type: 'button', onclick: () => endSession() }, 'Sign out'),
    ),
  );
}

async function pageAt(path) {
  try {
    if (session.token && !session.caller) beginSession(session.token, await get('/me'));
  } finally {
    showMasthead(path);
  }
  return session.caller ? PAGES.get(path) : signInPage;
}

addEventListener('signedout', reload);

const banner = document.getElementById('offline');
let probe;
addEventListener('contact', ({ detail: reached }) => {
  const text = reached
    ? ''
    : 'The service cannot be reached, so this page may be out of date. Jobs go on when it is back.';
  if (banner.textContent !== text) banner.textContent = text;
  // A page that stands still would never learn that the service is back.
  clearTimeout(probe);
  if (!reached) probe = setTimeout(() => session.token && get('/me').catch(() => {}), PROBE_MILLISECONDS);
});

// What a page does in the background ends here: silently if the page was left, else with the API's words.
addEventListener('unhandledrejection', (event) => {
  const { name, status, message } = event.reason;
  if (name === 'AbortError' || status !== undefined) event.preventDefault();
  if (name !== 'AbortError' && status !== 401) toast(message);
});

// A file dropped beside its target would take the console's place.
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => event.dataTransfer.files.length && event.preventDefault());

startRouter(pageAt);
