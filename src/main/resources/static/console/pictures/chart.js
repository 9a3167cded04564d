// A uPlot chart in the console's colours, as wide as its place.

import uPlot from '../../webjars/uplot/dist/uPlot.esm.js';
import { h } from '../dom.js';
import { colour } from '../theme.js';
import { FONT, keepDrawn } from './canvas.js';

export const STEPS = uPlot.paths.stepped({ align: 1 });

export function axis(label, format, more) {
  return {
    label,
    values: (plot, ticks) => ticks.map((tick) => (tick == null ? '' : format(tick))),
    font: `12px ${FONT}`,
    labelFont: `12px ${FONT}`,
    labelSize: 20,
    stroke: colour('muted'),
    grid: { stroke: colour('faint'), width: 1 },
    ticks: { show: false },
    ...more,
  };
}

/** `options()` and `data()` are uPlot's, asked for at each drawing. The element has `update()`, for new data. */
export function chart({ label, signal, options, data }) {
  const element = h('div.chart', { role: 'img', 'aria-label': label });
  let plot;
  keepDrawn(element, signal, () => {
    plot?.destroy();
    const frame = {
      width: element.clientWidth,
      height: element.clientHeight,
      legend: { show: false },
      cursor: { show: false },
    };
    plot = new uPlot({ ...frame, ...options() }, data(), element);
  });
  signal.addEventListener('abort', () => plot?.destroy());
  return Object.assign(element, { update: () => plot?.setData(data()) });
}
