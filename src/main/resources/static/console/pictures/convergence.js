// The best time so far against the time spent searching, between the baselines above and the lower bound below.

import { h } from '../dom.js';
import { colour } from '../theme.js';
import { time } from '../units.js';
import { word } from '../words.js';
import { FONT } from './canvas.js';
import { axis, chart, STEPS } from './chart.js';
import { lineLegend } from './scale.js';

const LABEL_ROOM = 118;
const LABEL_HEIGHT = 14;

/** A baseline that takes over this many times as long as the best one is left out, or it would flatten the curve. */
const FAR = 2.5;

/** The element has `show({history, lowerBoundSeconds, baselineSeconds})`. The last two may be absent. */
export function convergence(signal) {
  let history = [];
  let levels = [];

  function range() {
    const all = [...history, ...levels].map(({ seconds }) => seconds);
    return [0, Math.max(...all, 0) * 1.06 || 1];
  }

  function drawLevels(plot) {
    const { ctx, bbox } = plot;
    const ratio = devicePixelRatio;
    const right = bbox.left + bbox.width;
    const heights = levels.map(({ seconds }) => plot.valToPos(seconds, 'y', true));
    const labelHeights = spread(heights, LABEL_HEIGHT * ratio, bbox.top + bbox.height);
    ctx.save();
    Object.assign(ctx, { font: `${11.5 * ratio}px ${FONT}`, textAlign: 'left', textBaseline: 'middle' });
    levels.forEach(({ label, isBound }, index) => {
      ctx.strokeStyle = ctx.fillStyle = colour(isBound ? 'bound' : 'muted');
      ctx.lineWidth = (isBound ? 2 : 1) * ratio;
      ctx.setLineDash((isBound ? [7, 4] : [2, 3]).map((length) => length * ratio));
      ctx.beginPath();
      ctx.moveTo(bbox.left, heights[index]);
      ctx.lineTo(right, heights[index]);
      ctx.lineTo(right + 9 * ratio, labelHeights[index]);
      ctx.stroke();
      ctx.fillText(label, right + 12 * ratio, labelHeights[index], (LABEL_ROOM - 12) * ratio);
    });
    ctx.restore();
  }

  const plot = chart({
    label: 'The modelled time of the best design so far, over the time spent searching',
    signal,
    data: () => [history.map((point) => point.elapsedSeconds), history.map((point) => point.seconds)],
    options: () => ({
      padding: [10, LABEL_ROOM, 0, 0],
      scales: {
        x: { time: false, range: (self, least, most) => [0, history.at(-1)?.elapsedSeconds || most || 1] },
        y: { range },
      },
      axes: [
        axis('Time spent searching', time, { size: 28, space: 70 }),
        axis(null, time, { size: 60, space: 44, grid: { show: false } }),
      ],
      series: [{}, { stroke: colour('accent'), width: 2.5, paths: STEPS, points: { show: false } }],
      hooks: { drawAxes: [drawLevels] },
    }),
  });

  const legend = h(
    'div.legend',
    lineLegend('Best design so far', 'accent'),
    lineLegend('The best baselines', 'muted', 'dotted'),
    lineLegend('Lower bound', 'bound', 'dashed'),
  );
  return Object.assign(h('div.stack', plot, legend), {
    show(state) {
      history = state.history;
      const baselines = Object.entries(state.baselineSeconds ?? {});
      const highest = FAR * Math.min(...baselines.map(([, seconds]) => seconds));
      levels = baselines
        .filter(([, seconds]) => seconds <= highest)
        .map(([shape, seconds]) => ({ label: word(shape), seconds }));
      if (state.lowerBoundSeconds != null)
        levels.push({ label: 'Lower bound', seconds: state.lowerBoundSeconds, isBound: true });
      levels.sort((one, other) => other.seconds - one.seconds);
      plot.update();
    },
  });
}

/** Moves ascending positions apart until each has its room, and none is past the end. */
function spread(positions, room, end) {
  const moved = [];
  positions.forEach((position) => moved.push(Math.max(position, (moved.at(-1) ?? -Infinity) + room)));
  return moved.map((position, index) => Math.min(position, end - (moved.length - 1 - index) * room));
}
