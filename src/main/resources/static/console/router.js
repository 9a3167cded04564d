// Shows the page that the address names. A page is `async ({id, query, signal}) => nodes`; its signal ends when it is left.

import { withQuery } from './api.js';
import { fill, h } from './dom.js';
import { notice } from './ui/layout.js';

const main = document.getElementById('page');
let pageAt;
let current = new AbortController();

export const href = (path, query) => `#${withQuery(path, query)}`;

export function go(path, query) {
  location.hash = href(path, query);
}

/** Changes the address to what the page now shows, without showing it anew. */
export function remember(path, query) {
  history.replaceState(null, '', href(path, query));
}

/** `resolve` gives the page for a path, in which `:id` stands for a resource's id. */
export function startRouter(resolve) {
  pageAt = resolve;
  addEventListener('hashchange', () => show(true));
  return show(false);
}

/** Shows the same page from fresh data. */
export const reload = () => show(false);

async function show(arriving) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const [path, search] = (location.hash.slice(1) || '/').split('?');
  const id = /[0-9a-f]{8}-[0-9a-f-]{27}/.exec(path)?.[0];
  const hadFocus = main.contains(document.activeElement);
  main.setAttribute('aria-busy', true);
  main.inert = true; // Or the form that led here could be sent a second time.
  let content;
  try {
    const page = (await pageAt(id ? path.replace(id, ':id') : path)) ?? notFound;
    content = await page({ id, query: Object.fromEntries(new URLSearchParams(search)), signal });
  } catch (error) {
    if (signal.aborted) return;
    if (error.status === undefined) console.error(error);
    content = failure(error);
  }
  if (signal.aborted) return;
  main.inert = false;
  fill(main, content).removeAttribute('aria-busy');
  document.title = `${main.querySelector('h1').textContent} · Lightloom`;
  if (arriving) scrollTo(0, 0);
  if (arriving || hadFocus) main.focus({ preventScroll: true });
  main.querySelector('[autofocus]')?.focus();
}

const notFound = () => [h('h1', 'There is no such page'), h('p', h('a', { href: '#/' }, 'Go to the overview'))];

const failure = (error) =>
  h(
    'div.stack.narrow',
    h('h1', error.status === 404 ? 'Not found' : 'This page cannot be shown'),
    notice('bad', error.message),
    h(
      'div.actions',
      h('button', { type: 'button', onclick: reload }, 'Try again'),
      h('a.button', { href: '#/' }, 'Go to the overview'),
    ),
  );
