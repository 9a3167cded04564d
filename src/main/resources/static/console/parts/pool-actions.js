// What can be done to a GPU pool. Each action calls `done` once the pool has changed.

import { patch, post } from '../api.js';
import { h } from '../dom.js';
import { go, reload } from '../router.js';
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

export const settingsAction = (pool, settings) => {
  const number = (name, label, unit) => numberField(name, { label, unit, value: settings[name] });
  return action('Settings…', { role: 'operator' }, () =>
    ask(
      { title: 'The pool’s settings', submit: 'Save', onSubmit: (values) => patch(pool, values).then(reload) },
      h('p', 'They hold for what is decided from now on. No machine loses a GPU.'),
      fields(
        number('rcudaShare', 'Share kept open for rCUDA', '0 to 1'),
        number('minimumShare', 'Least share served', '0 to 1'),
        number('leaseSeconds', 'Lease', 's'),
        number('patienceSeconds', 'A request is overdue after', 's'),
      ),
    ),
  );
};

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

const RESTORE = ['restore', 'Restore to service'];
const CORDON = ['cordon', 'Cordon: no newcomers, and its holders stay'];
const DRAIN = ['drain', 'Drain: a rebalance moves its holders first'];
const FAIL = ['fail', 'Mark as failed: it serves nothing'];

const STATE_CHANGES = {
  'in-service': [CORDON, DRAIN, FAIL],
  cordoned: [RESTORE, DRAIN, FAIL],
  draining: [RESTORE, CORDON, FAIL],
  failed: [RESTORE],
};

export function gpuStateAction(pool, gpu, done) {
  const onSubmit = ({ change }) => post(`${pool}/gpus/${encodeURIComponent(gpu.name)}/${change}`).then(done);
  return action('Service…', { role: 'operator', look: 'small', key: `gpu ${gpu.name}` }, () =>
    ask(
      { title: `GPU ${gpu.name}`, submit: 'Change its state', onSubmit },
      selectField('change', STATE_CHANGES[gpu.state], { label: 'Change' }),
    ),
  );
}
