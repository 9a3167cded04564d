// The short form of a cluster.

import { get } from '../api.js';
import { lacks } from '../session.js';
import { fields, numberField, selectField } from '../ui/form.js';
import { count } from '../units.js';
import { ROUTINGS } from '../words.js';

/** It starts as the paper's cluster. */
export async function clusterFields(signal) {
  const { items } = await get('/optical-switches', {}, signal);
  const reason = items.length > 0 && lacks('operator');
  const optical = reason
    ? []
    : items.map((each) => [each.name, `${each.name} (${count(each.freePorts.length, 'free port')})`]);
  return fields(
    numberField('switches', { label: 'Switches', value: 16, required: true }),
    numberField('serversPerSwitch', { label: 'Servers per switch', value: 4, required: true }),
    numberField('uplinksPerSwitch', {
      label: 'Uplinks per switch',
      value: 4,
      required: true,
      hint: 'Ports whose cables can move.',
    }),
    numberField('linkGbps', { label: 'Link speed', unit: 'Gbps', value: 2.5, required: true }),
    numberField('serverGbps', { label: 'Server speed', unit: 'Gbps', placeholder: 'As the links' }),
    selectField('routing', ROUTINGS, { label: 'Routing that the site runs' }),
    numberField('lanes', { label: 'Virtual lanes', placeholder: 8 }),
    numberField('links', { label: 'Most cables between switches', placeholder: 'All that fit' }),
    selectField('opticalSwitch', [['', 'None: cabled by hand'], ...optical], { label: 'Optical switch', hint: reason }),
  );
}
