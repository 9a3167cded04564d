// What can be done to a GPU pool. Each action calls `done` once the pool has changed.

import { post } from '../api.js';
import { h } from '../dom.js';
import { go } from '../router.js';
import { lacks } from '../session.js';
import { action } from '../ui/action.js';
import { ask } from '../ui/dialog.js';
import { fields, numberField, selectField, textField } from '../ui/form.js';
import { choices } from '../words.js';

export const newPoolAction = (look = 'plain') =>
  action('New pool', { role: 'planner', look }, () =>
    ask(
      {
        title: 'New GPU pool',
        submit: 'Create the pool',
        onSubmit: async (values) => go(`/gpu-pools/${(await post('/gpu-pools', values)).id}`),
      },
      fields(
        textField('name', { label: 'Name', placeholder: 'Optional' }),
        numberField('gpus', { label: 'GPUs', value: 8, required: true }),
        numberField('rcudaShare', { label: 'Share kept open for rCUDA', unit: '0 to 1', placeholder: 0.25 }),
        numberField('leaseSeconds', { label: 'Lease', unit: 's', placeholder: 3600 }),
      ),
    ),
  );

export function requestAction(pool, done) {
  const onSubmit = async ({ bytesPerSecond, transferBytes, ...terms }) => {
    const applications =
      (bytesPerSecond ?? transferBytes) === undefined ? undefined : [{ bytesPerSecond, transferBytes }];
    await post(`${pool}/allocations`, { ...terms, applications });
    await done();
  };
  return action('Request GPUs', { role: 'planner', look: 'primary' }, () =>
    ask(
      { title: 'Request GPUs', submit: 'Request', onSubmit },
      fields(
        textField('machine', { label: 'Machine', required: true }),
        numberField('gpuCount', { label: 'GPUs', placeholder: 1 }),
        numberField('bytesPerSecond', { label: 'Transfers to the GPU', unit: 'B/s', placeholder: 'Not known' }),
        numberField('transferBytes', { label: 'Size of one transfer', unit: 'B', placeholder: 'Not known' }),
        selectField('method', [['', 'Whichever suits it'], ...choices('pcie-over-ethernet', 'rcuda')], {
          label: 'Method',
        }),
        numberField('priority', { label: 'Priority', placeholder: 0 }),
      ),
    ),
  );
}

export function releaseAction(pool, { allocationId, machine, status }, done) {
  const path = `${pool}/allocations/${allocationId}`;
  const waiting = status === 'waiting';
  const label = waiting ? 'Withdraw' : 'Release';
  const noForce = lacks('operator');
  const ways = [
    ['release', 'The machine has detached'],
    ...(noForce ? [] : [['force-release', 'It has not: free them by force']]),
  ];
  const onSubmit = ({ how = 'release' }) => post(`${path}/${how}`).then(done);
  return action(label, { role: 'planner', look: 'small', key: allocationId }, () =>
    ask(
      {
        title: waiting ? `Withdraw the request of ${machine}?` : `Release the GPUs of ${machine}?`,
        submit: label,
        look: 'danger',
        onSubmit,
      },
      h('p', waiting ? 'It loses its place in the queue.' : 'They may go to another machine at once.'),
      !waiting &&
        selectField('how', ways, {
          label: 'Reason',
          hint: noForce && `Freeing them by force is closed to you. ${noForce}`,
        }),
    ),
  );
}

const STATE_CHANGES = [
  ['cordon', 'Cordon: no newcomers, and its holders stay'],
  ['drain', 'Drain: a rebalance moves its holders first'],
  ['fail', 'Mark as failed: it serves nothing'],
];

export function gpuStateAction(pool, gpu, done) {
  const options = gpu.state === 'in-service' ? STATE_CHANGES : [['restore', 'Restore to service'], ...STATE_CHANGES];
  const onSubmit = ({ change }) => post(`${pool}/gpus/${encodeURIComponent(gpu.name)}/${change}`).then(done);
  return action('Service…', { role: 'operator', look: 'small', key: `gpu ${gpu.name}` }, () =>
    ask(
      { title: `GPU ${gpu.name}`, submit: 'Change its state', onSubmit },
      selectField('change', options, { label: 'Change' }),
    ),
  );
}
