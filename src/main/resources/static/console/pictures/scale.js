// Colours for amounts. They run steadily from faint to strong against the page, so they need no colour vision.

import { h } from '../dom.js';
import { isDark } from '../theme.js';

/** After viridis, as in the SVG export. */
export const LOAD = {
  light: ['#e9d83a', '#5ec962', '#21918c', '#3b528b', '#440154'],
  dark: ['#46397e', '#31688e', '#21918c', '#5ec962', '#fde725'],
};

export const HEAT = {
  light: ['#f4f7fb', '#b7d3ee', '#5b9bd5', '#1f5aa6', '#0b2350'],
  dark: ['#141a23', '#1b3d66', '#2f74b8', '#7dbdf0', '#eaf6ff'],
};

/** For a share of the highest amount, from 0 to 1. */
export function shade(scale, share) {
  const stops = scale[isDark() ? 'dark' : 'light'];
  const position = Math.min(1, share || 0) * (stops.length - 1);
  const below = Math.min(Math.floor(position), stops.length - 2);
  const channel = (stop, at) => parseInt(stops[stop].slice(at, at + 2), 16);
  const mixed = (at) =>
    Math.round(channel(below, at) + (channel(below + 1, at) - channel(below, at)) * (position - below));
  return `rgb(${[1, 3, 5].map(mixed)})`;
}

/** The ticks are spread evenly along the scale. */
export function scaleLegend(scale, caption, ticks) {
  const stops = scale.light.map((light, index) => `light-dark(${light}, ${scale.dark[index]})`);
  return h(
    'div.scale',
    h('span', caption),
    h('span.ramp', { style: { background: `linear-gradient(to right, ${stops})` } }),
    h(
      'span.ticks',
      ticks.map((tick) => h('span', tick)),
    ),
  );
}

/** A sample of a line, in one of the style sheet's colours, with what it means. */
export const lineLegend = (label, colourName, dashes = 'solid') =>
  h('span.key', h('span', { style: { 'border-top': `3px ${dashes} var(--${colourName})` } }), label);
