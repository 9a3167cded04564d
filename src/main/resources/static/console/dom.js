// Builds the DOM. Strings only ever become text nodes, so a name can never turn into markup.

/** `h('a.button', {href}, 'Open')`. Children may be nested lists, and absent ones are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) {
      element.addEventListener(name.slice(2), value);
    } else if (name === 'style') {
      // The policy forbids the style attribute, but not the object model.
      Object.entries(value).forEach(([property, setting]) => element.style.setProperty(property, setting));
    } else if (value != null && (value !== false || name.startsWith('aria-'))) {
      element.setAttribute(name, value);
    }
  }
  return fill(element, children);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

/** As `fill`, but a control with a `data-key` that had the keyboard's focus gets it back. */
export function refill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/** Calls `draw` only with data that differ from the last, so that an idle page stands still. */
export function whenChanged(draw) {
  let shown;
  return (data) => {
    const text = JSON.stringify(data);
    if (text !== shown) draw(data);
    shown = text;
  };
}

let ids = 0;

export const freshId = () => `id-${++ids}`;
