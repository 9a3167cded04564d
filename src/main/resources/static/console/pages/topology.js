// One topology, under the traffic of its search or of any matrix (`?trafficMatrixId=`).

import { get } from '../api.js';
import { fill, h } from '../dom.js';
import { exportsCard } from '../parts/exports.js';
import { fetchDrawn, loadExplorer, withLoads } from '../parts/loads.js';
import { planAction } from '../parts/plan-rewiring.js';
import { MATRICES } from '../parts/workload.js';
import { href, remember } from '../router.js';
import { deleteAction } from '../ui/dialog.js';
import { resourceField, valuesOf } from '../ui/form.js';
import { card, notice, pageHead, renewable } from '../ui/layout.js';
import { count, date, time } from '../units.js';
import { title, word } from '../words.js';

export async function topologyPage({ id, query, signal }) {
  const path = `/topologies/${id}`;
  const drawn = await fetchDrawn(id, signal);
  const { topology } = drawn;
  const { searchId } = drawn.drawing;
  const home = `/clusters/${topology.clusterId}`;
  const [cluster, picker] = await Promise.all([
    get(home, {}, signal),
    resourceField('trafficMatrixId', {
      ...MATRICES,
      label: 'Traffic',
      none: searchId ? 'That of its search' : 'None',
      value: query.trafficMatrixId,
      signal,
    }),
  ]);
  const picture = renewable(signal);
  const files = h('div');
  const show = () => {
    const chosen = valuesOf(picker);
    remember(path, chosen);
    fill(files, exportsCard(topology, chosen));
    picture.show(async (shown) => {
      const design = await withLoads(drawn, chosen.trafficMatrixId, shown);
      return [
        design.loads && h('p', 'Modelled time: ', h('strong', time(design.loads.seconds))),
        design.loads?.limitedByServers &&
          notice('busy', 'A server’s own cable sets this time. The picture marks the slowest cable between switches.'),
        await loadExplorer(design, shown),
      ];
    });
  };
  picker.addEventListener('change', show);
  show();
  return [
    pageHead({
      trail: [
        ['#/clusters', 'Clusters'],
        [href(home), title(cluster, 'Cluster')],
      ],
      title: title(topology, 'Topology'),
      status: cluster.currentTopologyId === id && h('span.badge.good', 'Current'),
      facts: [
        count(topology.links.length, 'cable'),
        word(topology.routing),
        searchId && h('a', { href: href(`/searches/${searchId}`) }, 'Its search'),
        date(topology.createdAt),
      ],
      actions: [
        deleteAction('/topologies', id, { noun: 'topology', then: home }),
        h('a.button', { href: href(`${home}/compare`, { left: cluster.currentTopologyId, right: id }) }, 'Compare'),
        !topology.enlargedCluster && [
          h(
            'a.button',
            { href: href('/searches/new', { clusterId: cluster.id, fromTopologyId: id }) },
            'Search from here',
          ),
          planAction(id, { name: topology.name }),
        ],
      ],
    }),
    topology.enlargedCluster && notice('warn', 'This baseline needs more switches than the cluster has.'),
    card({ title: 'Topology', tools: picker }, picture),
    files,
  ];
}
