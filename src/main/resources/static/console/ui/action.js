// Buttons that call the API, or say why the caller may not.

import { h } from '../dom.js';
import { lacks } from '../session.js';

const TOAST_MILLISECONDS = 12_000;

export function toast(message) {
  const dismiss = () => element.remove();
  const element = h('div.toast', h('p', message), h('button.small', { type: 'button', onclick: dismiss }, 'Dismiss'));
  document.getElementById('toasts').replaceChildren(element);
  setTimeout(dismiss, TOAST_MILLISECONDS);
}

/** Runs one piece of work at a time for a button, which keeps the keyboard's focus as a disabled one would not. */
export async function whileBusy(button, work) {
  if (button.hasAttribute('aria-busy')) return;
  button.setAttribute('aria-busy', true);
  try {
    await work();
  } finally {
    button.removeAttribute('aria-busy');
  }
}

/**
 * A button for something that takes a role. The look is `primary`, `danger` or `small`. If `run` fails, the API's
 * message is shown.
 */
export function action(label, { role = 'viewer', look = 'plain', key = label }, run) {
  const reason = lacks(role);
  const onclick = () => (reason ? toast(reason) : whileBusy(button, run));
  const button = h(`button.${look}`, { type: 'button', onclick, title: reason, 'data-key': key }, label);
  if (!reason) return button;
  button.setAttribute('aria-disabled', true);
  return look === 'primary' ? h('span.forbidden', button, h('small', reason)) : button;
}
