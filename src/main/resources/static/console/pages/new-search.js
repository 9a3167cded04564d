// Starts a search. `?like=` fills the form in from another search, and any other parameter sets the field of its name.

import { get, post, put } from '../api.js';
import { fill, h } from '../dom.js';
import { clusterFields } from '../parts/cluster-fields.js';
import { clusterSize, topologiesOf } from '../parts/columns.js';
import { MATRICES, workloadStep } from '../parts/workload.js';
import { go } from '../router.js';
import { lacks } from '../session.js';
import { fields, form, numberField, resourceField, selectField, textField, valuesOf } from '../ui/form.js';
import { card, disclosure, later, notice, pageHead } from '../ui/layout.js';
import { choices, ROUTINGS, title } from '../words.js';

/** An error of this work is shown in this part of the form, since two parts may have fields of one name. */
const within = (scope, work) => Promise.resolve(work).catch((error) => Promise.reject(Object.assign(error, { scope })));

export async function newSearchPage({ query: { like, ...query }, signal }) {
  const given = { ...(like && (await get(`/searches/${encodeURIComponent(like)}`, {}, signal)).request), ...query };
  const [workload, description, picker, background] = await Promise.all([
    workloadStep(given, signal),
    clusterFields(signal),
    resourceField('clusterId', {
      label: 'Cluster',
      list: '/clusters',
      none: 'Describe a new one',
      value: given.clusterId,
      signal,
      describe: (cluster) => `${title(cluster, 'Cluster')} (${clusterSize(cluster)})`,
    }),
    resourceField('backgroundTrafficMatrixId', {
      ...MATRICES,
      label: 'Other jobs’ traffic',
      none: 'None',
      value: given.backgroundTrafficMatrixId,
      signal,
    }),
  ]);
  description.prepend(textField('name', { label: 'Cluster’s name', placeholder: 'Optional' }));
  const chosen = () => valuesOf(picker).clusterId;
  const described = h('div');
  const start = h('div');
  let startReady;
  const showCluster = () => {
    fill(described, !chosen() && description);
    fill(
      start,
      chosen() && later(() => (startReady = startFields(chosen(), chosen() === given.clusterId ? given : {}, signal))),
    );
  };
  picker.addEventListener('change', showCluster);
  showCluster();
  const options = h('div.stack', optionFields(given), start, disclosure('More options', moreFields(given, background)));

  let createdId;
  /** A second try revises the cluster that the first has stored. */
  async function storeCluster() {
    const body = valuesOf(description);
    createdId = (await (createdId ? put(`/clusters/${createdId}`, body) : post('/clusters', body))).id;
    return createdId;
  }

  async function onSubmit() {
    if (chosen()) await startReady; // Or a start that was asked for would be left out.
    const traffic = await within(workload, workload.request());
    const clusterId = chosen() ?? (await within(description, storeCluster()));
    go(`/searches/${(await within(options, post('/searches', { clusterId, ...traffic, ...valuesOf(options) }))).id}`);
  }

  const reason = lacks('planner');
  return h(
    'div.stack.loose.narrow',
    pageHead({ trail: [['#/searches', 'Searches']], title: 'New search' }),
    reason && notice('warn', `You cannot start a search. ${reason}`),
    form(
      { submit: 'Start the search', role: 'planner', onSubmit },
      h(
        'fieldset.stack.loose',
        { disabled: Boolean(reason) },
        card({ title: '1. Workload', note: 'Who sends how much to whom.' }, workload),
        card(
          { title: '2. Cluster', tools: h('a', { href: '#/clusters/new?way=import' }, 'Import a real fabric') },
          picker,
          described,
        ),
        card({ title: '3. Search' }, options),
      ),
    ),
  );
}

const optionFields = (given) =>
  fields(
    textField('name', { label: 'Name', value: given.name, placeholder: 'Optional' }),
    numberField('timeLimitSeconds', { label: 'Time limit', unit: 's', value: given.timeLimitSeconds, placeholder: 10 }),
    selectField(
      'placement',
      [
        ['', 'Only a graph’s parts'],
        ['optimize', 'Yes'],
        ['fixed', 'No'],
      ],
      { label: 'May ranks change servers?', value: given.placement },
    ),
  );

async function startFields(clusterId, given, signal) {
  return fields(
    await resourceField('fromTopologyId', {
      ...topologiesOf(clusterId),
      label: 'Start from',
      none: 'The current topology, if any',
      value: given.fromTopologyId,
      signal,
    }),
    numberField('maxLinkChanges', {
      label: 'Most links to change',
      value: given.maxLinkChanges,
      placeholder: 'No cap',
    }),
    numberField('expectedRuns', {
      label: 'Expected runs',
      value: given.expectedRuns,
      placeholder: 'Any number',
      hint: 'Rewiring must pay within these.',
    }),
  );
}

function moreFields(given, background) {
  const number = (name, label, placeholder, unit) =>
    numberField(name, { label, placeholder, unit, value: given[name] });
  const select = (name, label, options) => selectField(name, options, { label, value: given[name] });
  return fields(
    select('routing', 'Routing', [['', 'The cluster’s'], ...ROUTINGS]),
    number('lanes', 'Most virtual lanes', 'The cluster’s'),
    select('algorithm', 'Algorithm', [
      ['', 'Memetic'],
      ['paper', 'The paper’s'],
    ]),
    textField('servers', {
      label: 'Servers that the job may use',
      value: given.servers,
      placeholder: 'All',
      hint: 'A Slurm host list: h[0-31]',
    }),
    number('ranksPerServer', 'Ranks per server', 1),
    background,
    select('partitioner', 'A graph’s partitioner', [['', 'The best that fits'], ...choices('bottleneck', 'cyclic')]),
    number('bytesPerEdge', 'Traffic of a cut edge', 16, 'B'),
    number('imbalance', 'A part’s excess work', 0.05, '0 to 1'),
    number('maxEvaluations', 'Designs to try, in place of time', 'By time'),
    number('seed', 'Seed', 1),
  );
}
