// The API's names and values in plain words.

const WORDS = {
  'torus-2d': '2D torus',
  'torus-3d': '3D torus',
  start: 'Starting topology',
  'start-refitted': 'Starting cables, refitted',
  'demand-greedy': 'Demand-greedy',
  lash: 'LASH',
  dfsssp: 'DFSSSP',
  ecmp: 'ECMP',
  ftree: 'ftree',
  updn: 'updn',
  'pcie-over-ethernet': 'PCIe over Ethernet',
  rcuda: 'rCUDA',
  'rescan-pci': 'Rescan PCI',
  'gpu-state-changed': 'GPU state changed',
};

/** `rolled-back` is "Rolled back". */
export const word = (value) =>
  Object.hasOwn(WORDS, value) ? WORDS[value] : value[0].toUpperCase() + value.slice(1).replaceAll('-', ' ');

/** The options of a select, from the API's values. */
export const choices = (...values) => values.map((value) => [value, word(value)]);

export const ROUTINGS = choices('lash', 'dfsssp', 'minhop', 'ecmp', 'tuned');

/** A resource need not have a name. */
export const title = (resource, kind) => resource.name?.trim() || `${kind} ${resource.id.slice(0, 8)}`;

export const portName = (port) => `${port.switch}:${port.port}`;
export const linkName = (link) => `${portName(link.a)} – ${portName(link.b)}`;
export const directionName = (load) => `${portName(load.from)} → ${portName(load.to)}`;

/** The same for a cable whichever end comes first. */
export const linkKey = (link) => JSON.stringify([portName(link.a), portName(link.b)].sort());
