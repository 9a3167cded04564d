// The pieces of which pages are laid out.

import { fill, h } from '../dom.js';
import { word } from '../words.js';

const TONES = {
  good: ['succeeded', 'applied', 'unchanged', 'active'],
  busy: ['running'],
  bad: ['failed', 'rollback-failed', 'held', 'needs-an-operator'],
  warn: ['rolled-back', 'expired', 'overdue', 'draining', 'cordoned'],
};

/** The trail's steps are `[address, label]`, and the facts go in a line below the title. */
export function pageHead({ trail = [], title, status, facts = [], actions }) {
  return h(
    'div.page-head',
    h(
      'div',
      trail.length > 0 &&
        h(
          'nav.trail',
          { 'aria-label': 'Trail' },
          trail.map(([to, label]) => h('a', { href: to }, label)),
        ),
      h('div.title', h('h1', title), status),
      h(
        'p.facts',
        facts.filter(Boolean).map((fact) => h('span', fact)),
      ),
    ),
    h('div.actions', actions),
  );
}

export function card({ title, note, tools }, ...content) {
  return h(
    'section.card',
    h('div.card-head', h('div', h('h2', title), note && h('p.note', note)), tools && h('div.actions', tools)),
    content,
  );
}

/** Each figure is `[label, value, note]`. */
export const figures = (...all) =>
  h(
    'dl.figures',
    all
      .filter(Boolean)
      .map(([label, value, note]) => h('div', h('dt', label), h('dd.value', value), note && h('dd.note', note))),
  );

/** Each is `[label, value]`, and one without a value is left out. */
export const details = (...all) =>
  h(
    'dl.details',
    all
      .filter(([, value]) => value != null && value !== false)
      .map(([label, value]) => h('div', h('dt', label), h('dd', value))),
  );

export function badge(status) {
  const tone = Object.keys(TONES).find((each) => TONES[each].includes(status)) ?? 'plain';
  return h(`span.badge.${tone}`, word(status));
}

/** The tone is `good`, `busy`, `warn` or `bad`. */
export const notice = (tone, ...content) => h(`div.notice.${tone}`, content);

export const empty = (...content) => h('p.empty', content);

export const disclosure = (summary, ...content) => h('details', h('summary', summary), content);

/** A bar for a share from 0 to 1. Its figure always stands beside it. */
export const bar = (share, paint = 'var(--accent)') =>
  h(
    'span.bar',
    { 'aria-hidden': true },
    h('span', { style: { width: `${Math.min(1, share) * 100}%`, background: paint } }),
  );

/** A place that is filled later, so that one slow or failing part does not hold up its page. */
export function later(produce) {
  const place = h('div.stack', h('p.empty.loading', 'Loading…'));
  const attempt = async () => {
    try {
      fill(place, await produce());
    } catch (error) {
      if (error.status === undefined) throw error;
      const again = h('button.small', { type: 'button', onclick: attempt }, 'Try again');
      fill(place, notice('bad', h('p', error.message), error.passing && again));
    }
  };
  attempt();
  return place;
}

/** Buttons of which one is pressed. Each option is `[value, label]`. */
export function switcher(label, options, chosen, onChoose) {
  const press = (value) =>
    buttons.forEach((each, index) => each.setAttribute('aria-pressed', options[index][0] === value));
  const choose = (value) => {
    press(value);
    onChoose(value);
  };
  const buttons = options.map(([value, text]) => h('button', { type: 'button', onclick: () => choose(value) }, text));
  press(chosen);
  return h('div.switcher', { role: 'group', 'aria-label': label }, buttons);
}

/** A place whose `show(produce)` replaces its content. `produce` gets a signal that ends when it is replaced in turn. */
export function renewable(signal) {
  const place = h('div');
  let shown;
  return Object.assign(place, {
    show(produce) {
      shown?.abort();
      shown = new AbortController();
      const own = AbortSignal.any([signal, shown.signal]);
      fill(
        place,
        later(() => produce(own)),
      );
    },
  });
}
