import { get } from '../api.js';
import { fill, h } from '../dom.js';
import { CREATED, linkTo, REWIRINGS, SEARCHES } from '../parts/columns.js';
import { driftCard } from '../parts/drift.js';
import { importSummary } from '../parts/imports.js';
import { fetchDesign, loadPicture } from '../parts/loads.js';
import { href, reload } from '../router.js';
import { deleteAction } from '../ui/dialog.js';
import { dropZone } from '../ui/drop-zone.js';
import { form, selectField } from '../ui/form.js';
import { card, disclosure, empty, figures, later, notice, pageHead } from '../ui/layout.js';
import { pagedTable } from '../ui/table.js';
import { count, date, decimal } from '../units.js';
import { portName, title, word } from '../words.js';

export async function clusterPage({ id, signal }) {
  const path = `/clusters/${id}`;
  const cluster = await get(path, {}, signal);
  const { size, currentTopologyId: current, outOfService = [] } = cluster;
  const optical =
    cluster.opticalSwitch ??
    cluster.layout?.switches.flatMap(({ uplinks = [] }) => uplinks).find((each) => each.opticalSwitch)?.opticalSwitch;
  const list = (what, columns, none, limit = 6) => pagedTable(`${path}/${what}`, columns, { limit, none, signal });
  const topologies = [
    {
      head: 'Topology',
      cell: (each) => [linkTo('/topologies', each, 'Topology'), each.id === current && h('span.badge.good', 'Current')],
    },
    CREATED,
  ];
  return [
    pageHead({
      trail: [['#/clusters', 'Clusters']],
      title: title(cluster, 'Cluster'),
      facts: [`Revision ${cluster.revision}`, date(cluster.createdAt)],
      actions: [
        deleteAction('/clusters', id, { noun: 'cluster', role: optical ? 'operator' : 'planner' }),
        h('a.button.primary', { href: href('/searches/new', { clusterId: id }) }, 'New search'),
      ],
    }),
    figures(
      ['Size', count(size.switches, 'switch', 'switches'), count(size.servers, 'server')],
      [
        'Between switches',
        count(size.links, 'cable'),
        `${size.fixedLinks} fixed${cluster.linkGbps ? `, at ${decimal(cluster.linkGbps)} Gbps` : ''}`,
      ],
      [
        'Movable',
        count(size.uplinks, 'uplink'),
        optical ? `through the optical switch “${optical}”` : 'cabled by hand',
      ],
      ['Routing', word(cluster.routing ?? 'lash'), count(cluster.lanes ?? 8, 'virtual lane')],
    ),
    outOfService.length > 0 && notice('warn', `Out of service: ${outOfService.map(portName).join(', ')}.`),
    h(
      'div.columns',
      card(
        { title: 'Current topology', tools: current && h('a', { href: href(`/topologies/${current}`) }, 'Open it') },
        current
          ? later(async () => loadPicture(await fetchDesign(current, null, signal), { signal }))
          : empty('None has been applied or imported yet.'),
      ),
      card(
        { title: 'Topologies', tools: h('a', { href: href(`${path}/compare`) }, 'Compare two') },
        list('topologies', topologies, 'A search stores its design and its baselines here.', current ? 12 : 6),
      ),
    ),
    optical && driftCard(id, signal),
    card({ title: 'Searches' }, list('searches', SEARCHES, 'No search yet.')),
    card({ title: 'Rewirings' }, list('reconfigurations', REWIRINGS, 'No rewiring yet.')),
    h('section.card', disclosure('Add a file: movable cables, hostnames or a topology', fileForm(id, signal))),
  ];
}

function fileForm(clusterId, signal) {
  const zone = dropZone({ label: 'File', signal });
  const outcome = h('div.stack', { role: 'status' });
  const onSubmit = async ({ kind }) => {
    const imported = await (kind === 'topology'
      ? zone.send('/topologies/imports', { clusterId, name: zone.file()?.name })
      : zone.send(`/clusters/${clusterId}/${kind}`));
    fill(
      outcome,
      imported && [
        importSummary(imported),
        h('div.actions', h('button', { type: 'button', onclick: reload }, 'Show the cluster as it is now')),
      ],
    );
  };
  const kinds = [
    ['cabling', 'A cabling CSV: which cables may move'],
    ['hostnames', 'Port GUIDs and their hostnames'],
    ['topology', 'An edge list of switches'],
  ];
  return form(
    { submit: 'Import the file', role: 'planner', look: 'plain', onSubmit },
    selectField('kind', kinds, { label: 'It holds' }),
    zone,
    outcome,
  );
}
