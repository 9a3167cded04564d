// How resources look in lists.

import { h } from '../dom.js';
import { href } from '../router.js';
import { badge } from '../ui/layout.js';
import { count, date, time } from '../units.js';
import { title, word } from '../words.js';

export const linkTo = (collection, resource, kind) =>
  h('a', { href: href(`${collection}/${resource.id}`), 'data-key': resource.id }, title(resource, kind));

/** What became of a rewiring says more than how its job ended. */
export const standing = (job) => (job.needsOperator ? 'needs-an-operator' : (job.outcome ?? job.status));

export function searchSummary({ result, progress }) {
  if (result) return time(result.seconds);
  return progress?.seconds != null && `${time(progress.seconds)} so far`;
}

export const rewiringSummary = (plan) => `+${plan.linksAdded} −${plan.linksRemoved} links`;

/** For a `resourceField` of a cluster's topologies. */
export const topologiesOf = (clusterId) => ({
  list: `/clusters/${clusterId}/topologies`,
  item: '/topologies',
  describe: (topology) => `${title(topology, 'Topology')} (${date(topology.createdAt)})`,
});

export const CREATED = { head: 'Created', look: 'minor', cell: (resource) => date(resource.createdAt) };
export const STATUS = { head: 'Status', cell: (job) => badge(standing(job)) };

export const SEARCHES = [
  { head: 'Search', look: 'lead', cell: (search) => linkTo('/searches', search, 'Search') },
  STATUS,
  { head: 'Modelled time', look: 'number', cell: searchSummary },
  CREATED,
];

export const REWIRINGS = [
  { head: 'Rewiring', look: 'lead', cell: (plan) => linkTo('/reconfigurations', plan, 'Rewiring') },
  STATUS,
  { head: 'Changes', look: 'number', cell: rewiringSummary },
  { head: 'Planned by', look: 'minor', cell: (plan) => plan.plannedBy },
  CREATED,
];

export const clusterSize = ({ size }) =>
  `${count(size.switches, 'switch', 'switches')}, ${count(size.servers, 'server')}`;

export const CLUSTERS = [
  { head: 'Cluster', look: 'lead', cell: (cluster) => linkTo('/clusters', cluster, 'Cluster') },
  { head: 'Size', cell: clusterSize },
  { head: 'Routing', look: 'minor', cell: (cluster) => word(cluster.routing ?? 'lash') },
];

export const POOLS = [
  { head: 'Pool', cell: (pool) => linkTo('/gpu-pools', pool, 'Pool') },
  { head: 'Holding or waiting', look: 'number', cell: (pool) => count(pool.liveAllocations, 'allocation') },
];
