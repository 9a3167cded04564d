// Forms whose fields bear the API's names, so that a refusal can be shown beside the field that it names.

import { get } from '../api.js';
import { fill, freshId, h } from '../dom.js';
import { lacks } from '../session.js';
import { whileBusy } from './action.js';

const PAGE = 100;

/** `field` wraps a control with its label, its hint and a place for an error. */
export function field(control, { label, unit, hint }) {
  control.id = freshId();
  control.setAttribute('aria-describedby', `${control.id}-hint ${control.id}-error`);
  const caption = h('label', { for: control.id }, label, unit && h('span.unit', ` (${unit})`));
  return h(
    control.type === 'checkbox' ? 'div.field.check' : 'div.field',
    control.type === 'checkbox' ? [control, caption] : [caption, control],
    h('p.note', { id: `${control.id}-hint` }, hint),
    h('p.error', { id: `${control.id}-error`, role: 'alert' }),
  );
}

const input = (name, { value, placeholder, required }, more) =>
  h('input', { name, value, placeholder, required, autocomplete: 'off', spellcheck: 'false', ...more });

export const textField = (name, options) => field(input(name, options), options);

export const numberField = (name, options) => field(input(name, options, { inputmode: 'decimal' }), options);

export const checkField = (name, options) => field(h('input', { name, type: 'checkbox' }), options);

/** Each option is `[value, label]`. */
export function selectField(name, options, { value, required, ...rest }) {
  const option = ([each, text]) => h('option', { value: each, selected: each === value }, text);
  return field(h('select', { name, required }, options.map(option)), rest);
}

/** A select of stored resources, whose last option fetches older ones. `item` is where one is found by its id. */
export async function resourceField(name, { list, item = list, describe, none, value, signal, ...rest }) {
  const older = h('option', { value: 'older' }, 'Show older ones…');
  const select = h('select', { name, required: rest.required }, none && h('option', { value: '' }, none));
  const add = (resource) => {
    if (![...select.options].some((option) => option.value === resource.id)) {
      select.append(h('option', { value: resource.id }, describe(resource)));
    }
  };
  let cursor;
  const loadPage = async () => {
    const page = await get(list, { cursor, limit: PAGE }, signal);
    page.items.forEach(add);
    cursor = page.nextCursor;
    if (cursor) select.append(older);
    else older.remove();
  };
  if (value) add(await get(`${item}/${encodeURIComponent(value)}`, {}, signal));
  await loadPage();
  if (value) select.value = value;
  let chosen = select.value;
  select.addEventListener('change', (event) => {
    if (older.selected) {
      event.stopImmediatePropagation();
      select.value = chosen;
      loadPage();
    }
    chosen = select.value;
  });
  return field(select, rest);
}

export const fields = (...content) => h('div.fields', content);

/** The fields that are filled in. What is no number is sent as typed, and the API says what is wrong with it. */
export function valuesOf(scope) {
  const valueOf = (control) => {
    const text = control.value.trim();
    if (control.type === 'checkbox') return control.checked || '';
    return control.inputMode === 'decimal' && text && Number.isFinite(Number(text)) ? Number(text) : text;
  };
  const controls = [...scope.querySelectorAll('[name]')];
  return Object.fromEntries(controls.map((each) => [each.name, valueOf(each)]).filter(([, value]) => value !== ''));
}

export function showError(control, message) {
  control.setAttribute('aria-invalid', true);
  fill(control.closest('.field').querySelector('.error'), message);
  const folded = control.closest('details');
  if (folded) folded.open = true;
  control.focus();
}

export function clearErrors(scope) {
  scope.querySelectorAll('.error').forEach((each) => fill(each));
  scope.querySelectorAll('[aria-invalid]').forEach((each) => each.removeAttribute('aria-invalid'));
}

/** The control that a message names first. A name such as `servers` is a plain word too, so it must lead or be quoted. */
function namedIn(message, scope) {
  const position = ({ name }) => message.search(/[A-Z]/.test(name) ? `\\b${name}\\b` : `^${name}\\b|['.]${name}\\b`);
  const named = [...scope.querySelectorAll('[name]')].filter((control) => position(control) >= 0);
  return named.sort((one, other) => position(one) - position(other))[0];
}

/** `onSubmit` gets the values. An error that it throws may have a `scope`: the part of the form that it concerns. */
export function form({ submit, role, look = 'primary', beside, onSubmit }, ...content) {
  const reason = role && lacks(role);
  const button = h(`button.${look}`, { type: 'submit', disabled: Boolean(reason) }, submit);
  const problem = h('p.error', { role: 'alert' });
  const showProblem = ({ message, scope }) => {
    if (scope) scope.after(problem);
    else element.lastElementChild.before(problem);
    fill(problem, message).scrollIntoView({ block: 'nearest' });
  };
  const send = async () => {
    clearErrors(element);
    try {
      await onSubmit(valuesOf(element));
    } catch (error) {
      if (error.status === undefined) throw error;
      const control = namedIn(error.message, error.scope ?? element);
      if (control) showError(control, error.message);
      else showProblem(error);
    }
  };
  const onsubmit = (event) => {
    event.preventDefault();
    whileBusy(button, send);
  };
  const element = h(
    'form.stack',
    { onsubmit },
    content,
    problem,
    h('div.actions', button, beside, reason && h('small', reason)),
  );
  return element;
}
