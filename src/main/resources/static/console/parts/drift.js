// What a cluster's optical switches hold, against what they should.

import { get } from '../api.js';
import { fill, h } from '../dom.js';
import { action } from '../ui/action.js';
import { card, empty, later, notice } from '../ui/layout.js';
import { textList } from '../ui/table.js';
import { clock, count } from '../units.js';
import { linkName } from '../words.js';

export const circuitName = ({ opticalSwitch, a, b }) => `${opticalSwitch}: ${a} – ${b}`;

export const differenceLists = (difference) => [
  textList('Missing links', difference.missing.map(linkName)),
  textList('Unexpected links', difference.unexpected.map(linkName)),
  textList('Links without light', difference.dark.map(linkName)),
  textList(
    'Half-made links',
    difference.loosePatches.map((patch) => `${patch.opticalSwitch}: ${patch.from} → ${patch.to}`),
  ),
];

/** Reading logs in to the switches, so it waits to be asked unless `readNow` says otherwise. */
export function driftCard(clusterId, signal, readNow = false) {
  const place = h('div', empty('The switch has not been read yet.'));
  const read = () =>
    fill(
      place,
      later(async () => report(await get(`/clusters/${clusterId}/live-topology`, {}, signal))),
    );
  if (readNow) read();
  const note = 'The links on the optical switch now, against the topology last applied.';
  return card({ title: 'Drift', note, tools: action('Read the switch', {}, read) }, place);
}

function report(live) {
  const held = `At ${clock(live.readAt)} the cluster had ${count(live.links.length, 'link')}.`;
  return [
    live.drifted ? notice('warn', `The cabling has drifted. ${held}`) : notice('good', `No drift. ${held}`),
    !live.connected && notice('warn', 'The links that carry light do not join all switches.'),
    differenceLists(live.drift),
    textList('Connections that Lightloom did not make', live.unadopted.map(circuitName)),
  ];
}
