// A topology under its traffic: the picture, the busiest links, and the flows over the one that is chosen.

import { get } from '../api.js';
import { fill, h } from '../dom.js';
import { bundled, canDraw, network } from '../pictures/network.js';
import { lineLegend, LOAD, scaleLegend, shade } from '../pictures/scale.js';
import { colour } from '../theme.js';
import { bar, empty, later, notice } from '../ui/layout.js';
import { firstOf, table } from '../ui/table.js';
import { bytes, count, percent, time } from '../units.js';
import { directionName, linkKey } from '../words.js';

const LINKS_SHOWN = 5;
const FLOWS_SHOWN = 5;
const FLOWS_FETCHED = 100;
const CROWD = 300;
const BANDS = 10;

const cableOf = (load) => ({ a: load.from, b: load.to });
const joins = (line, load) => [load.from, load.to].every((end) => [line.a.switch, line.b.switch].includes(end.switch));

/** A topology with the places of its switches. One that is at hand is not fetched again. */
export async function fetchDrawn(id, signal, atHand) {
  const path = `/topologies/${id}`;
  const [topology, drawing] = await Promise.all([atHand ?? get(path, {}, signal), get(`${path}/drawing`, {}, signal)]);
  return { topology, drawing };
}

/** All that the pictures of a topology need. `loads` is null if no traffic is given and no search made the topology. */
export async function withLoads({ topology, drawing }, trafficMatrixId, signal) {
  const hasTraffic = trafficMatrixId || drawing.searchId;
  const loads = hasTraffic ? await get(`/topologies/${topology.id}/loads`, { trafficMatrixId }, signal) : null;
  return { topology, drawing, loads, trafficMatrixId };
}

export const fetchDesign = async (id, trafficMatrixId, signal) =>
  withLoads(await fetchDrawn(id, signal), trafficMatrixId, signal);

export const slowestOf = (design) => design.loads?.links[0]?.seconds ?? 0;

/** Each cable once, with the load of its busier direction, the slowest first. */
function cablesOf({ topology, loads }) {
  if (!loads) return topology.links;
  const busier = new Map();
  for (const load of loads.links) {
    const key = linkKey(cableOf(load));
    if (!busier.has(key)) busier.set(key, { ...cableOf(load), load });
  }
  return [...busier.values()];
}

/** The picture and its legend, or a summary past what can be drawn. `top` is the time at the end of the colour scale. */
export async function loadPicture(design, { signal, top = slowestOf(design), chosen = () => null, onLine, onSwitch }) {
  const { topology, drawing, loads } = design;
  const cables = cablesOf(design);
  const size = `${count(drawing.switches.length, 'switch', 'switches')} and ${count(cables.length, 'cable')}`;
  if (!canDraw(drawing, topology.links)) {
    return h(
      'div.stack.summary',
      notice('busy', `${size} are too many to draw here. The SVG export shows them all.`),
      loads && bands(cables, top),
    );
  }
  const lines = bundled(cables);
  // In a crowd of lines only the busy ones are drawn in full.
  const prominence = (share) => (lines.length > CROWD ? 0.15 + 0.85 * share ** 4 : 1);
  const look = (line) => {
    if (!loads) return { colour: colour('muted') };
    const share = top ? line.load.seconds / top : 0;
    if (line.load === loads.links[0] && share > 0)
      return { colour: colour('alarm'), dashes: [9, 5], weight: 3, layer: 3 };
    const picked = chosen();
    if (picked && joins(line, picked)) return { colour: shade(LOAD, share), weight: 3.5, layer: 2 };
    return {
      colour: shade(LOAD, share),
      layer: share,
      opacity: prominence(share) * (picked && picked !== loads.links[0] ? 0.35 : 1),
    };
  };
  const picture = await network({ drawing, look, label: size, signal, onLine, onSwitch });
  picture.show(lines);
  const legend =
    top > 0 &&
    h(
      'div.legend',
      scaleLegend(LOAD, 'Time of a cable’s busier direction', [0, top / 2, top].map(time)),
      lineLegend('Bottleneck', 'alarm', 'dashed'),
    );
  return Object.assign(h('div.stack', picture, legend), { repaint: picture.repaint });
}

/** How many cables take how long. */
function bands(cables, top) {
  const counts = Array(BANDS).fill(0);
  cables.forEach(({ load }) => counts[Math.min(BANDS - 1, Math.floor((load.seconds / top || 0) * BANDS))]++);
  return table(
    [
      {
        head: 'Time of the busier direction',
        cell: (band) => `${time((top * band) / BANDS)} to ${time((top * (band + 1)) / BANDS)}`,
      },
      { head: '', look: 'wide', cell: (band) => bar(counts[band] / Math.max(...counts)) },
      { head: 'Cables', look: 'number', cell: (band) => count(counts[band], 'cable') },
    ],
    [...counts.keys()].reverse(),
  );
}

/** The picture, with the list by which a keyboard reaches every link. */
export async function loadExplorer(design, signal) {
  if (!design.loads) return loadPicture(design, { signal });
  const { links } = design.loads;
  const top = slowestOf(design);
  const list = h('div');
  const flows = h('div.flows', { 'aria-live': 'polite' });
  const filter = h('input', {
    type: 'search',
    placeholder: 'Filter by switch',
    'aria-label': 'Filter links by switch',
    oninput: showList,
  });
  const buttons = new Map();
  let chosen = null;

  function choose(load) {
    chosen = load;
    buttons.forEach((button, each) => button.setAttribute('aria-pressed', each === load));
    picture.repaint?.();
    fill(
      flows,
      h('h3', `Flows over ${directionName(load)}`),
      later(() => flowTable(design, load, signal)),
    );
  }

  function linkButton(load) {
    const button = h(
      'button.link-row',
      { type: 'button', 'aria-pressed': load === chosen, onclick: () => choose(load) },
      h('span', directionName(load), load === links[0] && top > 0 && h('span.badge.alarm', 'Bottleneck')),
      h('span.number', time(load.seconds)),
      bar(load.seconds / top || 0),
    );
    buttons.set(load, button);
    return button;
  }

  function showList() {
    const text = filter.value.trim();
    const exact = design.drawing.switches.some(({ name }) => name === text);
    const matches = (end) => (exact ? end.switch === text : end.switch.toLowerCase().includes(text.toLowerCase()));
    const found = links.filter((load) => matches(load.from) || matches(load.to));
    buttons.clear();
    fill(
      list,
      found.length
        ? firstOf(found, LINKS_SHOWN, (some) => h('div.link-rows', some.map(linkButton)))
        : empty('No link matches.'),
    );
  }

  const onSwitch = (name) => {
    filter.value = name;
    showList();
  };
  const picture = await loadPicture(design, {
    signal,
    chosen: () => chosen,
    onLine: (line) => choose(line.load),
    onSwitch,
  });
  showList();
  if (top > 0) choose(links[0]);
  return h('div.explorer', picture, h('div.stack', h('div.card-head', h('h3', 'Busiest links'), filter), list, flows));
}

async function flowTable({ topology, trafficMatrixId }, load, signal) {
  const query = { switch: load.from.switch, port: load.from.port, trafficMatrixId, limit: FLOWS_FETCHED };
  const { flows } = await get(`/topologies/${topology.id}/flows`, query, signal);
  if (!flows.length) return empty('Nothing takes this link.');
  const which = flows.length === FLOWS_FETCHED ? `The ${FLOWS_FETCHED} heaviest flows are listed.` : '';
  const columns = [
    { head: 'Servers', cell: (flow) => `${flow.source} → ${flow.target}` },
    { head: 'Traffic', look: 'number', cell: (flow) => bytes(flow.bytes) },
    { head: 'Share', look: 'number', cell: (flow) => percent(flow.bytes / load.bytes) },
  ];
  return [
    h('p.note', `${bytes(load.bytes)} in ${time(load.seconds)}. ${which}`),
    firstOf(flows, FLOWS_SHOWN, (some) => table(columns, some)),
  ];
}
