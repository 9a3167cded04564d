// Every export of a topology, one click away.

import { download } from '../api.js';
import { fill, h } from '../dom.js';
import { whileBusy } from '../ui/action.js';
import { card } from '../ui/layout.js';

/** Each is `[format, file, use]`. */
const FORMATS = [
  ['svg', 'topology.svg', 'The picture, for reports'],
  ['cabling', 'cabling.csv', 'A row for each cable'],
  ['opensm-options', 'opensm.conf', 'OpenSM’s routing engine'],
  ['opensm-tables', 'lightloom.lfts', 'Tuned forwarding tables'],
  ['opensm-qos', 'lightloom-qos.conf', 'The lanes of tuned routes'],
  ['rankfile', 'rankfile', 'Ranks for mpirun'],
  ['slurm-hosts', 'hosts', 'Ranks for srun'],
  ['slurm-topology', 'topology.conf', 'Switches for Slurm'],
  ['simgrid', 'platform.xml', 'A SimGrid platform'],
  ['dot', 'topology.dot', 'A Graphviz graph'],
  ['ibsim', 'fabric.net', 'The fabric for ibsim'],
  ['guid2lid', 'guid2lid', 'LIDs for a simulation'],
];

const TUNED_ONLY = ['opensm-tables', 'opensm-qos'];

export function exportsCard(topology, { trafficMatrixId, partitionId } = {}) {
  const file = (path, query, name, use) => {
    const error = h('p.error', { role: 'alert' });
    const save = async () => {
      fill(error);
      await download(path, query, name).catch((refusal) => fill(error, refusal.message));
    };
    const button = h(
      'button.file',
      { type: 'button', onclick: () => whileBusy(button, save) },
      h('strong', name),
      h('span.note', use),
    );
    return h('li', button, error);
  };
  const formats = FORMATS.filter(([format]) => topology.routing === 'tuned' || !TUNED_ONLY.includes(format));
  return card(
    { title: 'Exports' },
    h(
      'ul.files',
      partitionId && file(`/partitions/${partitionId}/assignment`, {}, 'assignment.csv', 'The part of each vertex'),
      formats.map(([format, name, use]) =>
        file(`/topologies/${topology.id}/exports/${format}`, { trafficMatrixId }, name, use),
      ),
    ),
  );
}
