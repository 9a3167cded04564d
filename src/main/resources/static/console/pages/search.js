// A search: live while it runs, and then its result.

import { get, post } from '../api.js';
import { fill, h } from '../dom.js';
import { follow, isActive } from '../live.js';
import { linkTo } from '../parts/columns.js';
import { planAction } from '../parts/plan-rewiring.js';
import { comparison, rivalOf, searchResult } from '../parts/search-result.js';
import { convergence } from '../pictures/convergence.js';
import { href, reload } from '../router.js';
import { action } from '../ui/action.js';
import { deleteAction } from '../ui/dialog.js';
import { badge, card, figures, notice, pageHead } from '../ui/layout.js';
import { count, date, percent, time } from '../units.js';
import { title, word } from '../words.js';

const DEFAULT_LIMIT_SECONDS = 10;

export async function searchPage({ id, signal }) {
  const search = await get(`/searches/${id}`, {}, signal);
  const { result } = search;
  const [cluster, topology] = await Promise.all([
    get(`/clusters/${search.clusterId}`, {}, signal),
    result && get(`/topologies/${result.topologyId}`, {}, signal),
  ]);
  const status = h('span', { role: 'status' }, badge(search.status));
  const head = (...actions) =>
    pageHead({
      trail: [['#/searches', 'Searches']],
      title: title(search, 'Search'),
      status,
      facts: [linkTo('/clusters', cluster, 'Cluster'), date(search.createdAt)],
      actions,
    });
  if (isActive(search)) {
    const cancel = action('Cancel the search', { role: 'planner' }, () => post(`/searches/${id}/cancel`));
    return [head(cancel), liveView(search, status, signal)];
  }
  const rival = result && rivalOf(result);
  return [
    head(
      deleteAction('/searches', id, {
        noun: 'search',
        consequence: 'Its record goes for good. The topologies that it found stay.',
      }),
      h('a.button', { href: href('/searches/new', { like: id }) }, 'Search again'),
      rival && h('a.button', { href: comparison(search, rival) }, 'Compare'),
      result && planAction(result.topologyId, { name: search.name }),
    ),
    search.problem && notice('bad', search.problem.detail),
    search.status === 'cancelled' &&
      notice(
        'warn',
        result
          ? 'The search was cancelled. This is the best design that it had found.'
          : 'The search was cancelled before it had a design.',
      ),
    result && searchResult(search, cluster, topology, signal),
  ];
}

function liveView(first, status, signal) {
  const numbers = h('div');
  const activity = h('p.note');
  const meter = h('progress', { 'aria-label': 'Progress of the search' });
  const curve = convergence(signal);
  let shownStatus = first.status;

  function show(search) {
    const { progress = {} } = search;
    const { seconds, lowerBoundSeconds, elapsedSeconds = 0, evaluations = 0, history = [] } = progress;
    const baselines = Object.values(progress.baselineSeconds ?? {});
    const timeOr = (value) => (value == null ? 'Not yet' : time(value));
    if (search.status !== shownStatus) fill(status, badge((shownStatus = search.status)));
    fill(
      numbers,
      figures(
        ['Best so far', timeOr(seconds), 'modelled time'],
        ['Best baseline', timeOr(baselines.length ? Math.min(...baselines) : null)],
        ['Lower bound', timeOr(lowerBoundSeconds)],
        ['Searched', time(elapsedSeconds), count(evaluations, 'design')],
      ),
    );
    const [text, share] = activityOf(search);
    fill(activity, text);
    if (share == null) meter.removeAttribute('value');
    else meter.value = share;
    const now = elapsedSeconds > history.at(-1)?.elapsedSeconds ? [progress] : [];
    curve.show({ ...progress, history: [...history, ...now] });
  }

  show(first);
  follow(`/searches/${first.id}`, signal, show).then(reload);
  return [
    numbers,
    card({ title: 'Convergence', note: 'Cancelling keeps the best design so far.' }, meter, activity, curve),
  ];
}

/** What the search is doing, and how much of that is done. */
function activityOf({ status, request, progress }) {
  if (status === 'queued') return ['Waiting for a worker.'];
  if (progress?.partitioning) {
    const { stage, fraction } = progress.partitioning;
    return [`${word(stage)} the graph: ${percent(fraction)}.`, fraction];
  }
  if (progress?.seconds == null) return ['Pricing the baselines.'];
  const share = request.maxEvaluations
    ? progress.evaluations / request.maxEvaluations
    : progress.elapsedSeconds / (request.timeLimitSeconds ?? DEFAULT_LIMIT_SECONDS);
  const moving =
    progress.lowerBoundSeconds == null
      ? ' The bound and the baselines follow once the graph’s vertices have stopped moving.'
      : '';
  return [`${percent(Math.min(1, share))} of its budget is spent.${moving}`, share];
}
