// A preview of the moves that would improve a pool, and the way to apply it.

import { get, post } from '../api.js';
import { fill, h } from '../dom.js';
import { action } from '../ui/action.js';
import { ask } from '../ui/dialog.js';
import { card, details, disclosure, empty, later, notice } from '../ui/layout.js';
import { table } from '../ui/table.js';
import { count, date, percent, rate } from '../units.js';
import { word } from '../words.js';

const seat = ({ gpus, method, servedFraction }) => [
  gpus.join(', '),
  h('p.note', `${word(method)}, ${percent(servedFraction)} served`),
];

const MOVES = [
  { head: 'Machine', cell: (move) => move.machine },
  { head: 'From', cell: (move) => seat(move.from) },
  { head: 'To', cell: (move) => seat(move.to) },
  { head: 'Why', look: 'minor.prose', cell: (move) => move.reason },
];

function stepText({ action: what, machine, gpu, request, body, environment }) {
  const settings = Object.entries(environment ?? {}).map(([name, value]) => `${name}=${value}`);
  const exactly = [request, body && JSON.stringify(body), ...settings].filter(Boolean).join(' ');
  return h('li', `${machine}: ${word(what)}`, gpu && ` ${gpu}`, exactly && [' ', h('code', exactly)]);
}

/** It starts with the pool's newest preview. The element has `atVersion(version)`, by which it learns that one is stale. */
export function rebalanceCard(pool, signal, done) {
  const path = `${pool}/rebalances`;
  const place = h('div.stack');
  let preview;
  let version;

  function show() {
    if (!preview)
      return fill(place, empty('A preview shows which moves would serve the machines better. It changes nothing.'));
    const { id, before, after, moves, steps, stranded, appliedAt } = preview;
    const stale = !appliedAt && preview.poolVersion < version;
    const onSubmit = async () => {
      preview = await post(`${path}/${id}/apply`);
      show();
      await done();
    };
    const apply = () =>
      ask(
        {
          title: `Apply ${count(moves.length, 'move')}?`,
          submit: 'They have detached: apply',
          look: 'danger',
          onSubmit,
        },
        h('p', 'The machines must have stopped their processes and detached. Their GPUs may go to others at once.'),
      );
    return fill(
      place,
      appliedAt && notice('good', `Applied on ${date(appliedAt)}. Take the remaining steps.`),
      stale && notice('warn', 'The pool has changed since this preview. Make a new one.'),
      stranded.length > 0 &&
        notice('warn', `${count(stranded.length, 'allocation')} would stay on a draining or failed GPU.`),
      moves.length === 0
        ? empty('No move would serve the machines better.')
        : [
            details(
              ['Served in all', `${rate(before.totalBytesPerSecond)} → ${rate(after.totalBytesPerSecond)}`],
              ['Worst served share', `${percent(before.worstFraction)} → ${percent(after.worstFraction)}`],
            ),
            table(MOVES, moves),
            disclosure(count(steps.length, 'step'), h('ol.checklist', steps.map(stepText))),
            !appliedAt &&
              !stale &&
              h('div.actions', action('Apply the moves…', { role: 'operator', look: 'primary' }, apply)),
          ],
    );
  }

  const tools = action('Preview a rebalance', { role: 'planner' }, async () => {
    preview = await post(path, {});
    show();
  });
  const element = card(
    { title: 'Rebalance', tools },
    later(async () => {
      const [newest] = (await get(path, { limit: 1 }, signal)).items;
      preview ??= newest;
      return show();
    }),
  );
  return Object.assign(element, {
    atVersion(latest) {
      const changed = latest !== version;
      version = latest;
      if (changed) show();
    },
  });
}
