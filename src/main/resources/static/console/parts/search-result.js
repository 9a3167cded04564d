// A search's design, and the evidence for it.

import { h } from '../dom.js';
import { convergence } from '../pictures/convergence.js';
import { href } from '../router.js';
import { bar, card, details, figures, later, notice } from '../ui/layout.js';
import { table } from '../ui/table.js';
import { count, decimal, factor, percent, speedUp, time } from '../units.js';
import { linkName, word } from '../words.js';
import { exportsCard } from './exports.js';
import { fetchDrawn, loadExplorer, withLoads } from './loads.js';
import { placementCard } from './placement.js';
import { tradeOffCard } from './trade-off.js';

const STOPS = {
  'lower-bound': 'Reached the lower bound',
  'no-rewiring-pays': 'No rewiring can pay',
  converged: 'Stopped improving',
  'nothing-to-change': 'Nothing may change',
  'time-limit': 'Used its time',
  'evaluation-limit': 'Used its evaluations',
  cancelled: 'Cancelled',
};

const BOUNDS = {
  'no-traffic': 'There is no traffic',
  'server-cable': 'The busiest server’s own cable',
  'switch-uplinks': 'The busiest switch’s uplinks',
  'unsplit-flow': 'The largest flow, which takes one path',
  'total-hops': 'The hops that all traffic must make',
};

export function searchResult(search, cluster, topology, signal) {
  const { result } = search;
  const curve = convergence(signal);
  curve.show({
    ...result,
    baselineSeconds: Object.fromEntries(result.baselines.map(({ name, seconds }) => [name, seconds])),
  });
  return [
    headline(result),
    result.rewiring?.keepNetwork && notice('good', 'Keep the network as it is: no rewiring that was found saves time.'),
    result.limitedByServers &&
      notice(
        'busy',
        `A server’s own cable sets the time, so no cabling can shorten it. The cables between switches take ${time(result.fabricSeconds)}.`,
      ),
    search.request.trafficMatrixIds?.length > 1 &&
      notice(
        'busy',
        `Figures and pictures are for the matrix that takes longest: number ${search.request.trafficMatrixIds.indexOf(result.trafficMatrixId) + 1} of ${search.request.trafficMatrixIds.length}.`,
      ),
    result.explanation.creditLoop && notice('warn', 'These routes have a credit loop, so they can deadlock.'),
    card(
      { title: 'Topology', note: 'Choose a link to see its flows, or a switch to list its links.' },
      later(async () => {
        const drawn = await fetchDrawn(topology.id, signal, topology);
        return loadExplorer(await withLoads(drawn, null, signal), signal);
      }),
    ),
    h('div.columns', baselinesCard(search), card({ title: 'Convergence' }, curve)),
    placementCard(search, signal),
    tradeOffCard(search, cluster, signal),
    h('div.columns', detailsCard(search, topology), exportsCard(topology, { partitionId: result.partitionId })),
  ];
}

/** The start if there is one, and else the quickest baseline that could have been the result. */
export function rivalOf({ baselines }) {
  const usable = baselines.filter(({ unmet }) => !unmet).toSorted((one, other) => one.seconds - other.seconds);
  return baselines.find(({ name }) => name === 'start') ?? usable[0];
}

export const comparison = (search, baseline) =>
  href(`/clusters/${search.clusterId}/compare`, { left: baseline.topologyId, right: search.result.topologyId });

function headline(result) {
  const { seconds, gap, rewiring } = result;
  const rival = rivalOf(result);
  const against = rival?.name === 'start' ? 'Against the start' : 'Against the best baseline';
  const pays = rewiring?.breakEvenRuns > 0 ? `, paid back in ${count(rewiring.breakEvenRuns, 'run')}` : '';
  return figures(
    ['Modelled time', time(seconds), 'of the busiest cable'],
    rival && seconds > 0 && [against, speedUp(rival.seconds / seconds), `${word(rival.name)}: ${time(rival.seconds)}`],
    gap != null && [
      'Above the lower bound',
      gap === 0 && !result.partitionId ? 'Optimal' : percent(gap),
      `${result.partitionId ? 'For this partition, no cabling' : 'No design'} beats ${time(result.lowerBoundSeconds)}`,
    ],
    rewiring
      ? ['To rewire', count(rewiring.linksAdded, 'link'), `${time(rewiring.rewiringSeconds)} of switching${pays}`]
      : ['Searched', time(result.elapsedSeconds), count(result.evaluations, 'design')],
  );
}

function baselinesCard(search) {
  const { result } = search;
  const rows = [result, ...result.baselines].toSorted((one, other) => one.seconds - other.seconds);
  const name = (row) =>
    row === result
      ? h('strong', 'This design')
      : [h('a', { href: comparison(search, row) }, word(row.name)), row.unmet && ' *'];
  const unmet = rows.filter((row) => row.unmet);
  return card(
    { title: 'Baselines', note: 'Shorter is better. Choose one to see it beside this design.' },
    table(
      [
        { head: 'Design', cell: name },
        {
          head: '',
          look: 'wide',
          cell: (row) => bar(row.seconds / rows.at(-1).seconds || 0, row === result ? undefined : 'var(--quiet)'),
        },
        { head: 'Modelled time', look: 'number', cell: (row) => time(row.seconds) },
      ],
      rows,
    ),
    unmet.length > 0 &&
      h(
        'div',
        unmet.map((row) => h('p.note', `* ${word(row.name)}: ${row.unmet}`)),
      ),
  );
}

function detailsCard({ result }, topology) {
  const { meanHops, diameter, lanes, worstFailure: failure } = result.explanation;
  const loss = failure && (failure.splitsFabric ? 'splits the fabric' : `${factor(failure.slowdown)} the time`);
  return card(
    { title: 'Details' },
    details(
      ['Routing', `${word(topology.routing)}${lanes == null ? '' : `, on ${count(lanes, 'lane')}`}`],
      ['Slowest cable between switches', time(result.fabricSeconds)],
      ['Slowest server cable', time(result.serverSeconds)],
      ['Mean path', `${decimal(meanHops)} hops`],
      ['Diameter', count(diameter, 'hop')],
      ['Worst loss of one cable', failure && `${linkName(failure.link)}: ${loss}`],
      ['The lower bound rests on', BOUNDS[result.lowerBoundKind] ?? word(result.lowerBoundKind)],
      [
        'Why it stopped',
        `${STOPS[result.stopReason] ?? word(result.stopReason)}, after ${time(result.elapsedSeconds)} and ${count(result.evaluations, 'design')}`,
      ],
    ),
  );
}
