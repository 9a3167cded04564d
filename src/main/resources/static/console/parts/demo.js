// How to begin with an empty service, and the demo's progress.

import { post } from '../api.js';
import { h } from '../dom.js';
import { action } from '../ui/action.js';
import { card, notice } from '../ui/layout.js';

const step = (heading, text, control) => h('li.card', h('h2', heading), h('p', text), h('div.actions', control));

export const welcome = (onStarted) =>
  h(
    'ul.welcome',
    step(
      'See it work',
      'The demo fits a network of 16 switches to a Graph500 job, races a torus and a fat tree, and rewires a simulated optical switch. It takes about half a minute.',
      action('Run the demo', { role: 'operator', look: 'primary' }, () => post('/demo').then(onStarted)),
    ),
    step(
      'Fit a network to your job',
      'Drop a traffic matrix or a graph, describe the cluster in four numbers, and watch the search close in on the lower bound.',
      h('a.button', { href: '#/searches/new' }, 'New search'),
    ),
    step(
      'Start from a real fabric',
      'Import the output of ibnetdiscover. Searches then start from today’s cabling, and exports use your own names and GUIDs.',
      h('a.button', { href: '#/clusters/new?way=import' }, 'Import a fabric'),
    ),
  );

export const demoReport = ({ running, report }) =>
  (running || report.length > 0) &&
  card(
    { title: 'The demo' },
    running && notice('busy', 'The demo is running. Its jobs appear below; open one to watch it.'),
    report.length > 0 && h('pre.report', { tabindex: 0 }, report.join('\n').trim()),
  );
