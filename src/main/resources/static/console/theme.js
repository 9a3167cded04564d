// Light or dark. The style sheets hold the colours; canvases ask for them here, and redraw on `themechange`.

import { h } from './dom.js';

const KEY = 'lightloom.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

export const isDark = () => document.documentElement.dataset.theme === 'dark';

function apply() {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? (system.matches ? 'dark' : 'light');
  dispatchEvent(new Event('themechange'));
}

/** Choosing what the system has means following the system again. */
export function toggleTheme() {
  if (isDark() === system.matches) localStorage.setItem(KEY, isDark() ? 'light' : 'dark');
  else localStorage.removeItem(KEY);
  apply();
}

/** The present value of one of the style sheet's colours, such as `accent`. */
export function colour(name) {
  const probe = document.body.appendChild(h('span', { style: { color: `var(--${name})` } }));
  const value = getComputedStyle(probe).color;
  probe.remove();
  return value;
}

system.addEventListener('change', apply);
apply();
