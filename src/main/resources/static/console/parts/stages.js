// A plan's kept, removed and added links: all at once, or stage by stage.

import { fill, h } from '../dom.js';
import { bundled, canDraw, network } from '../pictures/network.js';
import { lineLegend } from '../pictures/scale.js';
import { colour } from '../theme.js';
import { disclosure, notice } from '../ui/layout.js';
import { textList } from '../ui/table.js';
import { count, factor, time } from '../units.js';
import { linkKey, linkName } from '../words.js';

/** Each differs from the others in more than its colour. */
const KINDS = {
  kept: { label: 'Kept', paint: 'quiet', line: 'solid', look: { weight: -0.4 } },
  removed: { label: 'Removed', paint: 'alarm', line: 'dashed', look: { dashes: [8, 5], lane: 1, layer: 1 } },
  added: { label: 'Added', paint: 'accent', line: 'solid', look: { weight: 0.8, lane: -1, layer: 2 } },
  temporary: { label: 'Added for a while', paint: 'ink', line: 'dotted', look: { dashes: [2, 4], lane: -2, layer: 3 } },
};

function without(links, others) {
  const excluded = new Set(others.map(linkKey));
  return links.filter((link) => !excluded.has(linkKey(link)));
}

/** The links of each kind in stage `number`, or for 0 over the whole plan. It works back from the target. */
function changesOf(stages, target, number) {
  const before = stages
    .slice(Math.max(0, number - 1))
    .reduceRight((links, stage) => [...without(links, stage.add), ...stage.remove], target);
  if (number === 0) {
    const removed = without(before, target);
    return { kept: without(before, removed), removed, added: without(target, before), temporary: [] };
  }
  const { remove, add, temporary } = stages[number - 1];
  return { kept: without(before, remove), removed: remove, added: without(add, temporary), temporary };
}

/** The element has `follow(number)`, which shows the stage that is under way. */
export async function stageViewer(plan, topology, drawing, signal) {
  const { stages } = plan;
  const look = ({ kind }) => ({ ...KINDS[kind].look, colour: colour(KINDS[kind].paint) });
  const picture = canDraw(drawing, topology.links)
    ? await network({ drawing, look, label: 'The links that are kept, removed and added', signal })
    : notice('busy', 'This fabric is too large to draw. Its changes are listed.');
  const legend = h('div.legend');
  const lists = h('div.stack');
  const select = h(
    'select',
    { 'aria-label': 'Stage', onchange: () => show(select.selectedIndex) },
    h('option', 'All changes'),
    stages.map(({ number }) => h('option', `Stage ${number} of ${stages.length}`)),
  );
  const step = (label, by) =>
    h(
      'button',
      { type: 'button', onclick: () => show((select.selectedIndex + by + select.length) % select.length) },
      label,
    );

  function show(number) {
    const changes = changesOf(stages, topology.links, number);
    const kinds = Object.keys(KINDS).filter((kind) => changes[kind].length > 0);
    select.selectedIndex = number;
    picture.show?.(bundled(kinds.flatMap((kind) => changes[kind].map((link) => ({ ...link, kind })))));
    fill(
      legend,
      picture.show &&
        kinds.map((kind) =>
          lineLegend(
            `${KINDS[kind].label}: ${count(changes[kind].length, 'link')}`,
            KINDS[kind].paint,
            KINDS[kind].line,
          ),
        ),
    );
    const stage = stages[number - 1];
    fill(
      lists,
      stage ? stageSummary(stage, plan.byHand) : h('p.note', 'Each stage first removes links, then adds others.'),
      stage?.checklist
        ? h(
            'ol.checklist',
            stage.checklist.map((text) => h('li', text)),
          )
        : kinds
            .filter((kind) => kind !== 'kept')
            .map((kind) => textList(KINDS[kind].label, changes[kind].map(linkName))),
      stage?.commands.length > 0 &&
        disclosure(
          `${count(stage.commands.length, 'command')}, as they will be sent`,
          h(
            'pre',
            { tabindex: 0 },
            stage.commands.map((command) => `${command.opticalSwitch}> ${command.text}\n`),
          ),
        ),
    );
  }

  show(0);
  const element = h(
    'div.explorer',
    h('div.stack', picture, legend),
    h('div.stack', h('div.stepper', step('Previous', -1), select, step('Next', 1)), lists),
  );
  return Object.assign(element, { follow: (number) => number !== select.selectedIndex && show(number) });
}

const stageSummary = ({ seconds, slowdown }, byHand) =>
  h(
    'p.note',
    !byHand && `Takes about ${time(seconds)}. `,
    slowdown != null && `All-to-all traffic takes up to ${factor(slowdown)} as long meanwhile.`,
  );
