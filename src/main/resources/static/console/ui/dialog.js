// Asks before something is done.

import { remove } from '../api.js';
import { freshId, h } from '../dom.js';
import { go } from '../router.js';
import { action } from './action.js';
import { form } from './form.js';

/** A form over the page. It stays open, with the API's message, until `onSubmit` succeeds. */
export function ask({ title, submit, look, onSubmit }, ...content) {
  const heading = h('h2', { id: freshId() }, title);
  const close = () => dialog.close();
  const back = h('button', { type: 'button', onclick: close }, 'Go back');
  const submitAndClose = async (values) => {
    await onSubmit(values);
    close();
  };
  const closed = new AbortController();
  const onclose = () => {
    closed.abort();
    dialog.remove();
  };
  const dialog = h(
    'dialog',
    { 'aria-labelledby': heading.id, onclose },
    form({ submit, look, beside: back, onSubmit: submitAndClose }, heading, content),
  );
  // One stray Enter must not confirm anything.
  back.autofocus = !dialog.querySelector('[name]');
  ['hashchange', 'signedout'].forEach((event) => addEventListener(event, close, { signal: closed.signal }));
  document.body.append(dialog);
  dialog.showModal();
}

/** Deletes a resource of a collection, and then shows the page at `then`. */
export function deleteAction(collection, id, { noun, consequence, role = 'planner', then = collection }) {
  const onSubmit = async () => {
    await remove(`${collection}/${id}`);
    go(then);
  };
  return action('Delete', { role }, () =>
    ask(
      { title: `Delete this ${noun}?`, submit: 'Delete', look: 'danger', onSubmit },
      h('p', consequence ?? 'This cannot be undone.'),
    ),
  );
}
