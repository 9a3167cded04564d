// What a rewiring sent, saw and decided.

import { get } from '../api.js';
import { h } from '../dom.js';
import { card } from '../ui/layout.js';
import { clock } from '../units.js';
import { word } from '../words.js';

/** The element has `catchUp()`, which adds the lines that have come since the last call. */
export function transcriptCard(planId, signal) {
  const log = h('div.log', { role: 'log', tabindex: 0, 'aria-label': 'Transcript', 'aria-live': 'off' });
  let last = 0;
  const row = (line) =>
    h(
      `div.${line.kind}-line`,
      h('span.note', clock(line.at)),
      h('span.note', word(line.kind)),
      h('span', line.opticalSwitch && `${line.opticalSwitch}: `, line.text),
    );

  async function catchUp() {
    let page;
    do {
      page = await get(`/reconfigurations/${planId}/transcript`, { cursor: last }, signal);
      const atEnd = last > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      log.append(...page.items.filter(({ number }) => number > last).map(row));
      last = Math.max(last, page.items.at(-1)?.number ?? 0);
      if (atEnd) log.scrollTop = log.scrollHeight;
    } while (page.nextCursor);
  }

  return Object.assign(card({ title: 'Transcript' }, log), { catchUp });
}
