// Traffic matrices side by side on one scale: senders run down, and receivers across.

import { fill, h } from '../dom.js';
import { colour } from '../theme.js';
import { bytes, count } from '../units.js';
import { keepDrawn, largest } from './canvas.js';
import { HEAT, lineLegend, scaleLegend, shade } from './scale.js';

/** With more, the frames would hide the cells. */
const MOST_FRAMES = 32;

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const binName = ({ first, last }) => (first === last ? first : `${first} to ${last}`);

/** Each is `[caption, map]`, with a map as the API gives it. */
export function heatMaps(captioned, signal) {
  const most = largest(captioned.flatMap(([, map]) => map.bytes.flat()));
  const { rowsPerBin } = captioned[0][1];
  const alike = captioned.every(([, map]) => map.rowsPerBin === rowsPerBin);
  const groups = alike ? `groups of ${count(rowsPerBin, 'row')}` : 'groups of rows, whose size differs between the maps';
  const caption = `Traffic between two ${alike && rowsPerBin === 1 ? 'rows' : groups}`;
  return [
    h(
      'div.heat-maps',
      captioned.map(([title, map]) => heatMap(title, map, most, signal)),
    ),
    h(
      'div.legend',
      scaleLegend(HEAT, caption, [0, most / 4, most].map(bytes)),
      captioned.some(([, map]) => switchStarts(map).length > 0) &&
        lineLegend('Frames: the rows of one switch', 'alarm'),
    ),
  ];
}

/** The bins with which a switch begins. None if the rows are not placed, or frames would not help. */
function switchStarts({ bins }) {
  const starts = bins.flatMap((bin, index) => (bin.switch === bins[index - 1]?.switch ? [] : [index]));
  return starts.length <= MOST_FRAMES ? starts : [];
}

function heatMap(title, map, most, signal) {
  const size = map.bins.length;
  const readout = h('p.note.readout', { 'aria-live': 'polite' });
  let cell = null;
  const point = (at) => {
    cell = at?.map((index) => Math.max(0, Math.min(size - 1, index)));
    const [row, column] = cell ?? [];
    fill(readout, cell && `${binName(map.bins[row])} → ${binName(map.bins[column])}: ${bytes(map.bytes[row][column])}`);
    redraw();
  };
  const canvas = h('canvas.heat-map', {
    role: 'img',
    tabindex: 0,
    'aria-label': `${title}. The arrow keys read its cells.`,
    onpointermove: ({ offsetX, offsetY }) =>
      point([offsetY, offsetX].map((at) => Math.floor((at / canvas.clientWidth) * size))),
    onpointerleave: () => point(null),
    onblur: () => point(null),
    onkeydown: (event) => {
      if (!MOVES[event.key]) return;
      event.preventDefault();
      point(cell ? cell.map((index, axis) => index + MOVES[event.key][axis]) : [0, 0]);
    },
  });
  const redraw = keepDrawn(canvas, signal, () => {
    canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
    const pen = canvas.getContext('2d');
    const edge = (index) => Math.round((index * canvas.width) / size);
    const square = (row, column, span) => [
      edge(column),
      edge(row),
      edge(column + span) - edge(column),
      edge(row + span) - edge(row),
    ];
    map.bytes.forEach((volumes, row) =>
      volumes.forEach((volume, column) => {
        // By the square root, so that light flows show beside a few heavy ones.
        pen.fillStyle = shade(HEAT, Math.sqrt(volume / most));
        pen.fillRect(...square(row, column, 1));
      }),
    );
    pen.lineWidth = devicePixelRatio;
    pen.strokeStyle = colour('alarm');
    switchStarts(map).forEach((start, index, starts) =>
      pen.strokeRect(...square(start, start, (starts[index + 1] ?? size) - start)),
    );
    pen.lineWidth *= 2;
    if (cell) pen.strokeRect(...square(...cell, 1));
  });
  return h('figure', h('figcaption', title), canvas, readout);
}
