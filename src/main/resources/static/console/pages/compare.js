// Two topologies of a cluster side by side, on one colour scale.

import { get } from '../api.js';
import { h } from '../dom.js';
import { topologiesOf } from '../parts/columns.js';
import { fetchDesign, loadPicture, slowestOf } from '../parts/loads.js';
import { MATRICES } from '../parts/workload.js';
import { href, remember } from '../router.js';
import { fields, resourceField, valuesOf } from '../ui/form.js';
import { card, details, empty, figures, notice, pageHead, renewable } from '../ui/layout.js';
import { count, speedUp, time } from '../units.js';
import { directionName, linkKey, title, word } from '../words.js';

export async function comparePage({ id, query, signal }) {
  const home = `/clusters/${id}`;
  const side = (name, label) =>
    resourceField(name, { ...topologiesOf(id), label, none: 'Choose…', value: query[name], signal });
  const [cluster, ...pickers] = await Promise.all([
    get(home, {}, signal),
    side('left', 'First topology'),
    side('right', 'Second topology'),
    resourceField('trafficMatrixId', {
      ...MATRICES,
      label: 'Traffic',
      none: 'That of their searches',
      value: query.trafficMatrixId,
      signal,
    }),
  ]);
  const choice = fields(pickers);
  const place = renewable(signal);
  const show = () => {
    remember(`${home}/compare`, valuesOf(choice));
    place.show((shown) => comparison(valuesOf(choice), shown));
  };
  choice.addEventListener('change', show);
  show();
  return [
    pageHead({
      trail: [
        ['#/clusters', 'Clusters'],
        [href(home), title(cluster, 'Cluster')],
      ],
      title: 'Compare topologies',
    }),
    h('section.card', choice),
    place,
  ];
}

async function comparison({ left, right, trafficMatrixId }, signal) {
  if (!left || !right) return empty('Choose two topologies.');
  const designs = await Promise.all([left, right].map((id) => fetchDesign(id, trafficMatrixId, signal)));
  const [one, other] = designs;
  const keys = new Set(one.topology.links.map(linkKey));
  const shared = other.topology.links.filter((link) => keys.has(linkKey(link))).length;
  const alike = Boolean(trafficMatrixId) || one.drawing.searchId === other.drawing.searchId;
  const top = Math.max(...designs.map(slowestOf));
  return h(
    'div.stack.loose',
    !alike &&
      notice(
        'warn',
        'These do not come from one search, so their traffic may differ. Choose a matrix to compare like with like.',
      ),
    figures(
      alike && other.loads?.seconds > 0 && ['The second is', speedUp(one.loads.seconds / other.loads.seconds)],
      ['In both', count(shared, 'cable')],
      ['Only in the first', count(keys.size - shared, 'cable')],
      ['Only in the second', count(other.topology.links.length - shared, 'cable')],
    ),
    h('div.columns', await Promise.all(designs.map((design) => sideCard(design, top, signal)))),
  );
}

async function sideCard(design, top, signal) {
  const { topology, loads } = design;
  const open = h(
    'a',
    { href: href(`/topologies/${topology.id}`, { trafficMatrixId: design.trafficMatrixId }) },
    'Open it',
  );
  return card(
    { title: title(topology, 'Topology'), tools: open },
    await loadPicture(design, { signal, top: loads ? top : 0 }),
    details(
      ['Modelled time', loads && h('strong', time(loads.seconds))],
      [
        'Bottleneck between switches',
        slowestOf(design) > 0 && `${directionName(loads.links[0])}, ${time(loads.links[0].seconds)}`,
      ],
      ['Routing', word(topology.routing)],
    ),
  );
}
