// A GPU pool: who is on which GPU by which method, and how well each is served.

import { get } from '../api.js';
import { h, refill, whenChanged } from '../dom.js';
import { poll } from '../live.js';
import { gpuStateAction, releaseAction, requestAction, settingsAction } from '../parts/pool-actions.js';
import { rebalanceCard } from '../parts/rebalance.js';
import { deleteAction } from '../ui/dialog.js';
import { badge, bar, card, empty, figures, pageHead } from '../ui/layout.js';
import { firstOf, pagedTable, table } from '../ui/table.js';
import { count, date, percent, rate, time } from '../units.js';
import { title, word } from '../words.js';

const REFRESH_MILLISECONDS = 3000;

const HISTORY = [
  { head: 'When', look: 'minor', cell: (decision) => date(decision.at) },
  { head: 'Decision', cell: (decision) => word(decision.kind) },
  { head: 'Machine', look: 'name', cell: (decision) => decision.machine },
  { head: 'GPUs', look: 'minor', cell: (decision) => decision.gpus.join(', ') },
  { head: 'Why', look: 'prose', cell: (decision) => decision.reason },
];

const OWNER = { head: 'Owner', look: 'minor', cell: (each) => each.owner };

const methodTag = (method) => h(`span.method.${method}`, word(method));

export async function poolPage({ id, signal }) {
  const path = `/gpu-pools/${id}`;
  const first = await get(path, {}, signal);
  const usage = h('div.stack.loose');
  const history = pagedTable(`${path}/history`, HISTORY, { limit: 8, none: 'Nothing has been decided yet.', signal });
  const rebalance = rebalanceCard(path, signal, refresh);
  // How much of each long list the user has unfolded, which a refresh keeps.
  const unfolded = { gpus: {}, machines: {}, queue: {} };
  const show = whenChanged((pool) => {
    refill(usage, usageView(pool.usage, { path, refresh, unfolded }));
    rebalance.atVersion(pool.version);
  });
  async function refresh() {
    show(await get(path, {}, signal));
    await history.refresh();
  }
  show(first);
  poll(REFRESH_MILLISECONDS, signal, refresh);
  return [
    pageHead({
      trail: [['#/gpu-pools', 'GPU pools']],
      title: title(first, 'Pool'),
      facts: [
        `${percent(first.settings.rcudaShare)} kept open for rCUDA`,
        `Leases of ${time(first.settings.leaseSeconds)}`,
      ],
      actions: [
        deleteAction('/gpu-pools', id, { noun: 'pool', consequence: 'Its history goes with it.' }),
        settingsAction(path, first.settings),
        requestAction(path, refresh),
      ],
    }),
    usage,
    rebalance,
    card({ title: 'Decisions' }, history),
  ];
}

function usageView({ gpus, waiting, totalBytesPerSecond, worstFraction }, { path, refresh, unfolded }) {
  const holders = allocationsOf(gpus);
  const release = {
    head: '',
    look: 'number',
    cell: (each) => releaseAction(path, { status: 'waiting', ...each }, refresh),
  };
  const machines = [
    { head: 'Machine', look: 'name', cell: (each) => [each.machine, each.status === 'expired' && badge('expired')] },
    OWNER,
    { head: 'GPUs', cell: (each) => each.gpus.join(', ') },
    { head: 'Method', look: 'minor', cell: (each) => methodTag(each.method) },
    { head: 'Demand', look: 'number.minor', cell: (each) => rate(each.demand) },
    { head: '', look: 'wide', cell: (each) => bar(each.share) },
    { head: 'Served', look: 'number', cell: (each) => percent(each.share) },
    release,
  ];
  const queue = [
    { head: 'Machine', look: 'name', cell: (each) => [each.machine, each.overdue && badge('overdue')] },
    OWNER,
    { head: 'Wants', look: 'minor', cell: (each) => `${count(each.gpuCount, 'GPU')}, at priority ${each.priority}` },
    { head: 'Why it waits', look: 'prose', cell: (each) => each.reason },
    release,
  ];
  return [
    figures(
      [
        'In use',
        `${gpus.filter((gpu) => gpu.method).length} of ${count(gpus.length, 'GPU')}`,
        `by ${count(holders.length, 'allocation')}`,
      ],
      ['Served in all', rate(totalBytesPerSecond), 'modelled'],
      ['Worst served share', percent(worstFraction), 'of a machine’s demand'],
      ['Waiting', count(waiting.length, 'request')],
    ),
    card(
      { title: 'GPUs' },
      firstOf(
        gpus,
        48,
        (some) =>
          h(
            'ul.gpus',
            some.map((gpu) => gpuTile(gpu, path, refresh)),
          ),
        unfolded.gpus,
      ),
    ),
    card(
      { title: 'Machines', note: 'The share of its demand that each is served, the worst first.' },
      holders.length
        ? firstOf(holders, 20, (some) => table(machines, some), unfolded.machines)
        : empty('No machine holds a GPU.'),
    ),
    waiting.length > 0 &&
      card(
        { title: 'Queue', note: 'In the order in which they will be tried.' },
        firstOf(waiting, 10, (some) => table(queue, some), unfolded.queue),
      ),
  ];
}

/** An allocation's demand is spread evenly over its GPUs, so its share is the mean of theirs. */
function allocationsOf(gpus) {
  const seats = gpus.flatMap((gpu) => gpu.holders.map((holder) => ({ ...holder, gpu })));
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  return [...Map.groupBy(seats, (seat) => seat.allocationId).values()]
    .map((own) => ({
      ...own[0],
      method: own[0].gpu.method,
      gpus: own.map(({ gpu }) => gpu.name),
      demand: sum(own.map((seat) => seat.bytesPerSecond)),
      share: sum(own.map(({ gpu }) => gpu.servedFraction)) / own.length,
    }))
    .sort((one, other) => one.share - other.share);
}

function gpuTile(gpu, path, refresh) {
  const { name, state, method, holders, load, description } = gpu;
  return h(
    `li.gpu.${method ?? 'free'}`,
    h('div.card-head', h('h3', name, state !== 'in-service' && badge(state)), gpuStateAction(path, gpu, refresh)),
    description.model && h('p.note', description.model),
    method ? methodTag(method) : h('p.note', 'Free'),
    method && [
      h(
        'ul.chips',
        holders.map((holder) => h('li', holder.machine)),
      ),
      h('div.load', bar(load, load > 1 ? 'var(--alarm)' : undefined), h('span.note', `${percent(load)} load`)),
    ],
  );
}
