// What each further changed link buys. Every point is a search of its own, whose design can be planned.

import { get, post } from '../api.js';
import { fill, h, refill, whenChanged } from '../dom.js';
import { isActive, poll } from '../live.js';
import { axis, chart } from '../pictures/chart.js';
import { href } from '../router.js';
import { colour } from '../theme.js';
import { action } from '../ui/action.js';
import { badge, card, empty, later } from '../ui/layout.js';
import { table } from '../ui/table.js';
import { count, payback, percent, time } from '../units.js';
import { title, word } from '../words.js';

const TITLE = 'Links changed and time gained';
const REFRESH_MILLISECONDS = 1000;
const EITHER = new Intl.ListFormat('en', { type: 'disjunction' });
const SHARES_TO_TRY = [0, 0.25, 0.5, 0.75];

export function tradeOffCard(search, cluster, signal) {
  const { result } = search;
  if (!search.fromTopologyId) return withoutStart(search);
  const start = result.baselines.find(({ name }) => name === 'start');
  const gain = (point) => 1 - point.seconds / start.seconds || 0;
  const tools = h('div.actions');
  const rows = h('div');
  let points = [];

  /** Of the designs with one number of changes, the quickest. */
  const curve = () =>
    points
      .filter(({ rewiring }) => rewiring)
      .filter((point, index, all) => changed(point) !== changed(all[index - 1] ?? {}));
  const plot =
    start &&
    chart({
      label: 'The share of the start’s time that is gained, over the links changed',
      signal,
      data: () => [curve().map(changed), curve().map(gain)],
      options: () => ({
        padding: [12, 20, 0, 0],
        scales: {
          x: { time: false, range: () => [0, Math.max(1, ...curve().map(changed))] },
          y: { range: (self, least, most) => [Math.min(0, least), Math.max(0.01, most * 1.1)] },
        },
        axes: [
          axis('Links changed', String, { size: 28, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000] }),
          axis('Time gained', percent, { size: 48 }),
        ],
        series: [{}, { stroke: colour('accent'), width: 2, points: { show: true, size: 9, fill: colour('accent') } }],
      }),
    });

  const columns = [
    {
      head: 'Changed',
      cell: (point) =>
        point.searchId === search.id
          ? h('strong', `${describe(point)} (this)`)
          : h('a', { href: href(`/searches/${point.searchId}`) }, describe(point)),
    },
    { head: 'Time', look: 'number', cell: (point) => (point.rewiring ? time(point.seconds) : badge(point.status)) },
    { head: 'Gained', look: 'number', cell: (point) => start && point.rewiring && percent(gain(point)) },
    { head: 'Rewiring', look: 'number.minor', cell: ({ rewiring }) => rewiring && time(rewiring.rewiringSeconds) },
    { head: 'Pays off', look: 'number', cell: ({ rewiring }) => rewiring && payback(rewiring.breakEvenRuns) },
  ];

  const show = whenChanged(({ searches }) => {
    points = searches.toSorted(
      (one, other) => (changed(one) ?? Infinity) - (changed(other) ?? Infinity) || one.seconds - other.seconds,
    );
    const caps = [...new Set(SHARES_TO_TRY.map((share) => Math.round(share * result.rewiring.linksAdded)))].filter(
      (cap) => cap < result.rewiring.linksAdded && !points.some((point) => point.maxLinkChanges === cap),
    );
    refill(rows, table(columns, points));
    if (plot) plot.hidden = curve().length < 2;
    plot?.update();
    const label = `Search with at most ${EITHER.format(caps.map(String))} changes`;
    const mayExplore = caps.length > 0 && search.request.algorithm !== 'paper';
    const offer =
      cluster.revision === search.clusterRevision
        ? action(label, { role: 'planner' }, () => explore(caps).finally(followUp))
        : h('p.note', 'The cluster has been revised since, so new searches would not compare with these.');
    fill(tools, mayExplore && offer);
  });
  const refresh = async () => {
    show(await get(`/searches/${search.id}/trade-off`, {}, signal));
    return points.some(isActive);
  };
  async function followUp() {
    if (await refresh()) poll(REFRESH_MILLISECONDS, signal, refresh);
  }

  async function explore(caps) {
    for (const maxLinkChanges of caps) {
      const name = `${title(search, 'Search').slice(0, 150)}, at most ${maxLinkChanges} changes`;
      await post('/searches', {
        ...search.request,
        name,
        fromTopologyId: search.fromTopologyId,
        maxLinkChanges,
        expectedRuns: undefined,
      });
    }
  }

  return card(
    {
      title: TITLE,
      note: 'Searches of this problem from the same start. A gain is per run, against the start.',
      tools,
    },
    later(async () => {
      await followUp();
      return h('div.columns', plot, rows);
    }),
  );
}

const changed = (point) => point.rewiring?.linksAdded;

const describe = (point) => {
  if (point.rewiring) return count(changed(point), 'link');
  return point.maxLinkChanges == null ? 'No cap' : `At most ${count(point.maxLinkChanges, 'link')}`;
};

function withoutStart(search) {
  const usable = search.result.baselines.filter(({ unmet }) => !unmet);
  const start = usable.find(({ name }) => name === 'torus-2d') ?? usable[0];
  const again = start && href('/searches/new', { like: search.id, fromTopologyId: start.topologyId });
  return card(
    { title: TITLE },
    empty(
      'This search had no cabling to start from, so it has no changes to count. ',
      start && h('a', { href: again }, `Search again from the baseline “${word(start.name)}”`),
    ),
  );
}
