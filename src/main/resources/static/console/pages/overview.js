import { get } from '../api.js';
import { h, refill, whenChanged } from '../dom.js';
import { isActive, poll } from '../live.js';
import { CLUSTERS, CREATED, linkTo, POOLS, rewiringSummary, searchSummary, STATUS } from '../parts/columns.js';
import { demoReport, welcome } from '../parts/demo.js';
import { newPoolAction } from '../parts/pool-actions.js';
import { card, empty, notice, pageHead } from '../ui/layout.js';
import { table } from '../ui/table.js';
import { count, percent } from '../units.js';
import { title } from '../words.js';

const SHOWN = 8;
const MOST_OF_A_STATUS = 50;
const BUSY_MILLISECONDS = 1000;
const IDLE_ROUNDS = 10;

const stageOr = (job, summary) =>
  job.problem?.detail ??
  (isActive(job) && job.progress ? `${job.progress.stage}, ${percent(job.progress.fraction)}` : summary);

/** Partitions and rehearsals have no page of their own. */
const JOBS = [
  { path: '/searches', kind: 'Search', hasPage: true, summary: searchSummary },
  { path: '/reconfigurations', kind: 'Rewiring', hasPage: true, summary: rewiringSummary },
  { path: '/partitions', kind: 'Partition', summary: (job) => stageOr(job, count(job.parts, 'part')) },
  {
    path: '/rehearsals',
    kind: 'Rehearsal',
    summary: (job) => stageOr(job, count(job.topologyIds.length, 'topology', 'topologies')),
  },
];

/** A search stores its partition as a job that no worker ever ran. */
const isOwnWork = (job) => !(job.parts && job.status === 'succeeded' && job.attempts === 0);

const JOB_COLUMNS = [
  {
    head: 'Job',
    look: 'lead',
    cell: (job) => (job.type.hasPage ? linkTo(job.type.path, job, job.type.kind) : title(job, job.type.kind)),
  },
  { head: 'Kind', look: 'minor', cell: (job) => job.type.kind },
  STATUS,
  { head: 'Summary', look: 'number', cell: (job) => job.type.summary(job) },
  CREATED,
];

export async function overviewPage({ signal }) {
  const page = h('div.stack.loose');
  const newest = async (path) => (await get(path, { limit: SHOWN }, signal)).items;
  /** The newest, and those that are at work or need an operator however old they are. */
  async function jobsOf(type) {
    const having = async (status) => (await get(type.path, { status, limit: MOST_OF_A_STATUS }, signal)).items;
    const statuses = ['queued', 'running', ...(type.path === '/reconfigurations' ? ['failed'] : [])];
    const found = (await Promise.all([newest(type.path), ...statuses.map(having)])).flat();
    return [...new Map(found.map((job) => [job.id, { ...job, type }])).values()].filter(isOwnWork);
  }
  const show = whenChanged((state) => refill(page, content(state, refresh)));
  let busy;
  async function refresh() {
    const [demo, clusters, pools, ...lists] = await Promise.all([
      get('/demo', {}, signal),
      newest('/clusters'),
      newest('/gpu-pools'),
      ...JOBS.map(jobsOf),
    ]);
    const jobs = lists.flat();
    busy = demo.running || jobs.some(isActive);
    show({ demo, clusters, pools, jobs });
  }
  await refresh();
  let rounds = 0;
  poll(BUSY_MILLISECONDS, signal, () => (busy || ++rounds % IDLE_ROUNDS === 0 ? refresh() : true));
  return page;
}

function content({ demo, clusters, pools, jobs }, refresh) {
  const all = (to, label) => h('a', { href: to, 'data-key': to }, label);
  const poolsCard = card(
    { title: 'GPU pools', tools: pools.length ? all('#/gpu-pools', 'All pools') : newPoolAction() },
    pools.length ? table(POOLS, pools) : empty('A pool leases remote GPUs to machines as they come and go.'),
  );
  if (!demo.running && clusters.length + jobs.length === 0) {
    return [
      pageHead({ title: 'Welcome to Lightloom', facts: ['Fit a cluster’s network to the job that will run on it.'] }),
      welcome(refresh),
      demoReport(demo),
      poolsCard,
    ];
  }
  const running = jobs.filter(isActive);
  const past = jobs
    .filter((job) => !isActive(job))
    .sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt));
  return [
    pageHead({
      title: 'Overview',
      actions: h('a.button.primary', { href: '#/searches/new', 'data-key': 'new' }, 'New search'),
    }),
    jobs
      .filter((job) => job.needsOperator)
      .map((job) =>
        notice(
          'bad',
          linkTo('/reconfigurations', job, 'Rewiring'),
          ' stopped part-way, and blocks its optical switch.',
        ),
      ),
    (demo.running || past[0]?.name?.startsWith('demo: ')) && demoReport(demo),
    running.length > 0 && card({ title: 'Running now' }, table(JOB_COLUMNS, running)),
    card(
      { title: 'Recent jobs', tools: [all('#/searches', 'All searches'), all('#/reconfigurations', 'All rewirings')] },
      past.length ? table(JOB_COLUMNS, past.slice(0, SHOWN)) : empty('No job has ended yet.'),
    ),
    h(
      'div.columns',
      card(
        { title: 'Clusters', tools: all('#/clusters', 'All clusters') },
        clusters.length ? table(CLUSTERS, clusters) : empty('No cluster yet.'),
      ),
      poolsCard,
    ),
  ];
}
