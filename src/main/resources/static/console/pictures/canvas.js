// What every picture on a canvas needs.

/** Draws once the element has a size, and again when that or the theme changes. Returns a way to draw at other times. */
export function keepDrawn(element, signal, draw) {
  const drawIfShown = () => element.clientWidth > 0 && draw();
  const observer = new ResizeObserver(drawIfShown);
  observer.observe(element);
  addEventListener('themechange', drawIfShown, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
  return drawIfShown;
}

export const FONT = 'Inter, system-ui, sans-serif';

export const largest = (values) => values.reduce((most, value) => Math.max(most, value), 0);
