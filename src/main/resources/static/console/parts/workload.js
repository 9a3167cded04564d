// The first step of a search: a file to upload, a graph to generate, or something that is stored.

import { ApiError, post, remove } from '../api.js';
import { fill, h } from '../dom.js';
import { dropZone } from '../ui/drop-zone.js';
import { checkField, fields, numberField, resourceField, selectField, valuesOf } from '../ui/form.js';
import { disclosure, notice, switcher } from '../ui/layout.js';
import { bytes, count } from '../units.js';
import { choices, title } from '../words.js';

const matrixSize = (matrix) => `${count(matrix.endpoints, 'endpoint')}, ${bytes(matrix.totalBytes)}`;
const graphSize = (graph) => `${count(graph.vertices, 'vertex', 'vertices')}, ${count(graph.edges, 'edge')}`;

/** For a `resourceField` of matrices. */
export const MATRICES = {
  list: '/traffic-matrices',
  describe: (matrix) => `${title(matrix, 'Matrix')} (${matrixSize(matrix)})`,
};

const STORED = {
  trafficMatrixId: { label: 'Traffic matrix', ...MATRICES },
  graphId: { label: 'Graph', list: '/graphs', describe: (graph) => `${title(graph, 'Graph')} (${graphSize(graph)})` },
  partitionId: {
    label: 'Partition',
    list: '/partitions',
    describe: (each) => `${title(each, 'Partition')} (${count(each.parts, 'part')})`,
  },
};

/** The element has `request()`, which resolves to the search's field for the workload. */
export async function workloadStep(given, signal) {
  const sources = {
    matrix: fileSource('/traffic-matrices', 'trafficMatrixId', matrixSize, signal, {
      label: 'Traffic matrix',
      hint: 'A CSV table with a row for each sender, pairs under the header source,target,bytes, or Open MPI’s monitoring. It may be compressed.',
      options: [
        selectField('decimalMark', [['', 'Recognise it'], ...choices('point', 'comma')], { label: 'Decimal mark' }),
      ],
    }),
    graph: fileSource('/graphs', 'graphId', graphSize, signal, {
      label: 'Graph',
      hint: 'An edge list, or a METIS, Matrix Market, DIMACS or Graph500 file. It may be compressed.',
      options: [
        selectField(
          'format',
          [
            ['', 'Recognise it'],
            ['edge-list', 'Edge list'],
            ['metis', 'METIS'],
            ['matrix-market', 'Matrix Market'],
            ['dimacs', 'DIMACS'],
            ['graph500', 'Graph500'],
          ],
          { label: 'Format' },
        ),
        selectField(
          'header',
          [
            ['', 'Recognise it'],
            ['true', 'A header'],
            ['false', 'An edge'],
          ],
          { label: 'An edge list’s first row' },
        ),
        selectField(
          'textNames',
          [
            ['', 'Recognise them'],
            ['true', 'Text'],
            ['false', 'Numbers'],
          ],
          { label: 'An edge list’s vertex names' },
        ),
        checkField('directed', { label: 'Edges send one way only' }),
      ],
    }),
    generated: generatedSource(),
    stored: await storedSource(given, signal),
  };
  let chosen = given.trafficMatrixIds || Object.keys(STORED).some((name) => given[name]) ? 'stored' : 'matrix';
  const place = h('div', sources[chosen]);
  const kinds = [
    ['matrix', 'Matrix file'],
    ['graph', 'Graph file'],
    ['generated', 'Graph500'],
    ['stored', 'Stored'],
  ];
  const choose = (kind) => fill(place, sources[(chosen = kind)]);
  return Object.assign(h('div.stack', switcher('Workload', kinds, chosen, choose), place), {
    request: () => sources[chosen].request(),
  });
}

/** The upload starts when the file is dropped, and again when an option changes. */
function fileSource(path, idField, size, signal, { label, hint, options }) {
  const outcome = h('div', { role: 'status' });
  const settings = fields(options);
  const unfold = disclosure('How to read the file', settings);
  const zone = dropZone({ label, hint, signal, onChoose: () => (stored = send()) });
  const element = h('div.stack', zone, outcome, unfold);
  let stored = null;

  async function send() {
    fill(outcome);
    // The upload that this one replaces would only clutter the lists.
    stored?.then((replaced) => replaced && remove(`${path}/${replaced.id}`));
    const resource = await zone.send(path, { name: zone.file().name.slice(0, 200), ...valuesOf(settings) });
    if (resource)
      fill(
        outcome,
        notice(
          'good',
          h('p', `Read ${size(resource)}.`),
          resource.notes.map((note) => h('p', note)),
        ),
      );
    else unfold.open = true;
    return resource;
  }

  settings.addEventListener('change', () => zone.file() && (stored = send()));
  return Object.assign(element, {
    async request() {
      const resource = await stored;
      if (!resource)
        throw new ApiError(422, 'The search needs a workload. Drop a file that can be read, or choose another kind.');
      return { [idField]: resource.id };
    },
  });
}

function generatedSource() {
  const element = fields(
    numberField('scale', {
      label: 'Scale',
      value: 18,
      required: true,
      hint: 'The graph has 2 to this power vertices.',
    }),
    numberField('edgeFactor', { label: 'Edges per vertex', placeholder: 16 }),
  );
  const made = new Map();
  return Object.assign(element, {
    async request() {
      const values = valuesOf(element);
      const key = JSON.stringify(values);
      if (!made.has(key))
        made.set(
          key,
          await post('/graphs/generated', { name: `Graph500, scale ${values.scale}`, model: 'graph500', ...values }),
        );
      return { graphId: made.get(key).id };
    },
  });
}

async function storedSource(given, signal) {
  if (given.trafficMatrixIds) {
    const several = h(
      'p',
      `The ${count(given.trafficMatrixIds.length, 'matrix', 'matrices')} of the search that this one repeats.`,
    );
    return Object.assign(several, { request: () => ({ trafficMatrixIds: given.trafficMatrixIds }) });
  }
  const element = fields(
    await Promise.all(
      Object.entries(STORED).map(([name, options]) =>
        resourceField(name, { ...options, none: 'None', value: given[name], signal }),
      ),
    ),
  );
  // A search takes one workload.
  element.addEventListener('change', ({ target }) =>
    element.querySelectorAll('select').forEach((each) => each !== target && (each.value = '')),
  );
  return Object.assign(element, { request: () => valuesOf(element) });
}
