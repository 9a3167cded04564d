// Draws switches and the lines between them with Cytoscape, where the API's drawing places them.

import { h } from '../dom.js';
import { colour } from '../theme.js';
import { FONT, keepDrawn, largest } from './canvas.js';

/** Past these a picture is slow to draw, and shows nothing but ink. */
const MOST_SWITCHES = 400;
const MOST_LINKS = 4000;

const LONGEST_LABEL = 22;
const LABEL_PIXELS = 12;
const CHARACTER_EMS = 0.56;

export const canDraw = (drawing, links) => drawing.switches.length <= MOST_SWITCHES && links.length <= MOST_LINKS;

/** Names tend to differ at their ends. */
const shortened = (name) => (name.length > LONGEST_LABEL ? `${name.slice(0, 10)}…${name.slice(-11)}` : name);

/** One line for all cables that join the same two switches and are of one `kind`. It keeps its first cable's fields. */
export function bundled(cables) {
  const lines = new Map();
  for (const cable of cables) {
    const key = JSON.stringify([...[cable.a.switch, cable.b.switch].sort(), cable.kind]);
    if (!lines.has(key)) lines.set(key, { ...cable, cables: 0 });
    lines.get(key).cables++;
  }
  return [...lines.values()];
}

/**
 * `look(line)` gives `{colour, dashes, weight, layer, lane, opacity}`; lines in different lanes do not hide each other.
 * The element has `show(lines)` and `repaint()`.
 */
export async function network({ drawing, look, label, signal, onLine, onSwitch }) {
  const { default: cytoscape } = await import('../../webjars/cytoscape/dist/cytoscape.esm.min.mjs');
  const { switches } = drawing;
  const indexOf = new Map(switches.map((each, index) => [each.name, index]));
  const reach = { x: largest(switches.map(({ x }) => Math.abs(x))), y: largest(switches.map(({ y }) => Math.abs(y))) };
  const longest = largest(switches.map(({ name }) => shortened(name).length));
  const spacing = switches
    .slice(1)
    .reduce((least, each, index) => Math.min(least, distance(each, switches[index])), 200);
  const surface = h(`div.network.${drawing.shape}`, { role: 'img', 'aria-label': label });
  let cy;
  let lines = [];
  let fitZoom;
  let magnified = 1;

  function start() {
    cy = cytoscape({
      container: surface,
      elements: switches.map((each, index) => ({ data: { id: `n${index}` }, position: { x: each.x, y: each.y } })),
      layout: { name: 'preset', fit: false },
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
      // The wheel and a finger scroll the page. Buttons zoom.
      userZoomingEnabled: false,
      textureOnViewport: switches.length > 64,
    });
    cy.on('tap', 'edge', ({ target }) => onLine?.(lines[target.data('line')]));
    cy.on('tap', 'node', ({ target }) => onSwitch?.(switches[target.id().slice(1)].name));
    cy.on('mouseover mouseout', 'edge, node', ({ type }) =>
      surface.classList.toggle('pointing', type === 'mouseover' && !!onLine),
    );
    signal.addEventListener('abort', () => cy.destroy());
    addLines();
  }

  function addLines() {
    cy.edges().remove();
    cy.add(
      lines.map((line, index) => {
        const [one, other] = [indexOf.get(line.a.switch), indexOf.get(line.b.switch)].sort((x, y) => x - y);
        return { data: { id: `e${index}`, line: index, source: `n${one}`, target: `n${other}` } };
      }),
    );
  }

  /** Chords curve inwards, so that those between neighbours clear the switches. */
  function bend(edge) {
    if (drawing.shape !== 'ring') return 0;
    const [from, to] = [edge.source().position(), edge.target().position()];
    const length = distance(from, to);
    const towardsCentre = (from.x * to.y - from.y * to.x) / length;
    return towardsCentre * Math.min(0.6, 0.02 + length / (2.6 * largest([reach.x, reach.y])));
  }

  /** Sizes are in screen pixels, so that a phone gets the same type as a laptop. */
  function paint() {
    const zoom = fitZoom * magnified;
    const type = Math.min(LABEL_PIXELS, spacing * zoom * 0.95);
    const upright = spacing * zoom > (longest + 1) * type * CHARACTER_EMS;
    const stroke = Math.max(0.7, Math.min(2.6, (18 * Math.sqrt(magnified)) / Math.sqrt(lines.length || 1)));
    const looks = lines.map(look);
    const of = (read) => (edge) => read(looks[edge.data('line')], lines[edge.data('line')], edge);
    const placed = (read) => (node) => read(switches[node.id().slice(1)]);
    const offset = (axis, length) =>
      placed(
        ({ name, labelDegrees }) =>
          (axis((labelDegrees * Math.PI) / 180) * (9 + (length(shortened(name)) * type) / 2)) / zoom,
      );
    const width = (name) => name.length * CHARACTER_EMS;
    const dot = Math.max(3, Math.min(12, spacing * zoom * 0.7)) / zoom;
    cy.style([
      { selector: 'core', style: { 'active-bg-opacity': 0 } },
      {
        selector: 'node',
        style: {
          width: dot,
          height: dot,
          'background-color': colour('ink'),
          label: placed(({ name }) => (type < 7 ? '' : shortened(name))),
          color: colour('muted'),
          'font-family': FONT,
          'font-size': type / zoom,
          'text-valign': 'center',
          'text-margin-x': offset(Math.cos, width),
          'text-margin-y': offset(Math.sin, upright ? () => 1 : width),
          'text-rotation': placed(({ labelDegrees }) =>
            upright ? 0 : (((labelDegrees + 90) % 180) - 90) * (Math.PI / 180),
          ),
          'overlay-opacity': 0,
        },
      },
      {
        selector: 'edge',
        style: {
          'curve-style': 'unbundled-bezier',
          'edge-distances': 'node-position',
          'control-point-distances': of(({ lane = 0 }, line, edge) => bend(edge) + (lane * 14) / zoom),
          'line-color': of((each) => each.colour),
          'line-style': of(({ dashes }) => (dashes ? 'dashed' : 'solid')),
          'line-dash-pattern': of(({ dashes = [1, 0] }) => dashes.map((length) => length / zoom)),
          width: of(({ weight = 0 }, { cables }) => (stroke * Math.min(3, Math.sqrt(cables)) + weight) / zoom),
          'line-opacity': of(({ opacity = 1 }) => opacity),
          'z-index': of(({ layer = 0 }) => Math.round(layer * 1000)),
          'overlay-opacity': 0,
        },
      },
    ]);
  }

  function magnify(times) {
    const centre = { x: cy.width() / 2, y: cy.height() / 2 };
    magnified = Math.max(1, Math.min(16, times));
    cy.userPanningEnabled(magnified > 1);
    if (magnified === 1) cy.viewport({ zoom: fitZoom, pan: centre });
    else cy.zoom({ level: fitZoom * magnified, renderedPosition: centre });
    surface.classList.toggle('magnified', magnified > 1);
    paint();
  }

  keepDrawn(surface, signal, () => {
    if (cy) cy.resize();
    else start();
    const margin = Math.min(cy.width() / 4, 18 + longest * LABEL_PIXELS * CHARACTER_EMS);
    const across = cy.width() / 2 - (drawing.shape === 'ring' ? margin : 16);
    fitZoom = Math.min(across / (reach.x || 1), (cy.height() / 2 - margin) / (reach.y || 1), 1.5);
    magnify(1);
  });

  const zoomButton = (text, name, times) =>
    h('button.small', { type: 'button', 'aria-label': name, onclick: () => magnify(times()) }, text);
  const element = h(
    'div.stage',
    surface,
    h(
      'div.zoom',
      zoomButton('+', 'Zoom in', () => magnified * 2),
      zoomButton('−', 'Zoom out', () => magnified / 2),
    ),
  );
  return Object.assign(element, {
    repaint: () => cy && paint(),
    show(newLines) {
      lines = newLines;
      cy?.batch(() => {
        cy.edges().remove();
        paint();
        addLines();
      });
    },
  });
}

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
