// Tables. A column is `{head, cell, look}`, where the look is `number`, `name`, `wide` for a bar, `lead` or `prose`
// for long texts, or `minor` for a column that phones leave out.

import { get } from '../api.js';
import { h, refill, whenChanged } from '../dom.js';
import { whileBusy } from './action.js';
import { empty, later } from './layout.js';

export function table(columns, items) {
  const cell = (tag, column, content) => h(column.look ? `${tag}.${column.look}` : tag, content);
  return h(
    'div.table',
    h(
      'table',
      h(
        'thead',
        h(
          'tr',
          columns.map((column) => cell('th', column, column.head)),
        ),
      ),
      h(
        'tbody',
        items.map((item) =>
          h(
            'tr',
            columns.map((column) => cell('td', column, column.cell(item))),
          ),
        ),
      ),
    ),
  );
}

const moreButton = (label, showMore) => {
  const button = h(
    'button.small',
    { type: 'button', 'data-key': 'more', onclick: () => whileBusy(button, showMore) },
    label,
  );
  return h('div.actions', button);
};

/** Draws the first items of a long list, and more on demand. A list that is drawn anew keeps its length in `memory`. */
export function firstOf(items, step, draw, memory = {}) {
  const place = h('div.stack');
  const show = (number) => {
    memory.number = number;
    const left = items.length - number;
    refill(
      place,
      draw(items.slice(0, number)),
      left > 0 && moreButton(`Show more (${left} left)`, () => show(2 * number)),
    );
  };
  show(memory.number ?? step);
  return place;
}

/** A heading and a list of short texts; nothing if there are none. */
export const textList = (heading, texts) =>
  texts.length > 0 &&
  h(
    'div.stack.tight',
    h('h3', heading, h('span.note', ` · ${texts.length}`)),
    firstOf(texts, 32, (some) =>
      h(
        'ul.chips',
        some.map((text) => h('li', text)),
      ),
    ),
  );

/**
 * A table of one of the API's lists, which goes on through `nextCursor`. Its `refresh` reads the first page again,
 * unless the user has gone past it.
 */
export function pagedTable(path, columns, { limit = 25, none, signal }) {
  const place = h('div.stack');
  let items = [];
  const show = (page) => {
    const more = async () => {
      const next = await get(path, { limit, cursor: page.nextCursor }, signal);
      items = [...items, ...next.items];
      show(next);
    };
    refill(
      place,
      items.length ? table(columns, items) : empty(none),
      page.nextCursor && moreButton('Show older', more),
    );
  };
  const showFirst = whenChanged((page) => {
    if (items.length > limit) return;
    items = page.items;
    show(page);
  });
  const refresh = async () => showFirst(await get(path, { limit }, signal));
  const element = later(async () => {
    await refresh();
    return place;
  });
  return Object.assign(element, { refresh });
}
