// Describes a cluster, or imports a real one.

import { post } from '../api.js';
import { fill, h } from '../dom.js';
import { clusterFields } from '../parts/cluster-fields.js';
import { importSummary } from '../parts/imports.js';
import { go, href, remember } from '../router.js';
import { dropZone } from '../ui/drop-zone.js';
import { fields, form, numberField, selectField, textField } from '../ui/form.js';
import { pageHead, switcher } from '../ui/layout.js';
import { choices, ROUTINGS } from '../words.js';

export async function newClusterPage({ query, signal }) {
  const place = h('div');
  const name = () => textField('name', { label: 'Name', placeholder: 'Optional' });
  const description = await clusterFields(signal);
  description.prepend(name());
  const zone = dropZone({ label: 'Output of ibnetdiscover', hint: 'The default form, or that of -p.', signal });
  const create = async (values) => go(`/clusters/${(await post('/clusters', values)).id}`);
  const importFabric = async (values) => {
    const imported = await zone.send('/clusters/imports', { format: 'ibnetdiscover', ...values });
    if (!imported) return;
    const open = h('a.button.primary', { href: href(`/clusters/${imported.clusterId}`) }, 'Open the cluster');
    fill(place, h('div.stack', importSummary(imported), h('div.actions', open)));
    open.focus();
  };
  const ways = {
    describe: form({ submit: 'Create the cluster', role: 'planner', onSubmit: create }, description),
    import: form(
      { submit: 'Import the fabric', role: 'planner', onSubmit: importFabric },
      zone,
      fields(
        name(),
        selectField('routing', [['', 'Choose…'], ...ROUTINGS, ...choices('ftree', 'updn', 'other')], {
          label: 'Routing that the site runs',
          required: true,
        }),
        numberField('linkGbps', { label: 'Link speed', unit: 'Gbps', placeholder: 'From the file' }),
      ),
    ),
  };
  const choose = (way) => {
    remember('/clusters/new', { way });
    fill(place, ways[way]);
  };
  const first = query.way === 'import' ? 'import' : 'describe';
  return h(
    'div.stack.loose.narrow',
    pageHead({ trail: [['#/clusters', 'Clusters']], title: 'New cluster' }),
    h(
      'section.card',
      switcher(
        'Way',
        [
          ['describe', 'Describe it'],
          ['import', 'Import a fabric'],
        ],
        first,
        choose,
      ),
      fill(place, ways[first]),
    ),
  );
}
