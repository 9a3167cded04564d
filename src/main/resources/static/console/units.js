// Numbers as people read them: three digits, and always a unit.

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const CLOCK = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });

const TIME_UNITS = [
  [3600, 'h'],
  [60, 'min'],
  [1, 's'],
  [1e-3, 'ms'],
  [1e-6, 'µs'],
  [1e-9, 'ns'],
];
const BYTE_UNITS = [
  [1e15, 'PB'],
  [1e12, 'TB'],
  [1e9, 'GB'],
  [1e6, 'MB'],
  [1e3, 'kB'],
  [1, 'B'],
];

function scaled(value, units, unitOfZero) {
  if (value === 0) return `0\u00a0${unitOfZero}`;
  // Rounded first, or 999.7 µs would read 1,000 µs.
  const [size, unit] = units.find(([least]) => Math.abs(value.toPrecision(3)) >= least) ?? units.at(-1);
  return `${THREE_DIGITS.format(value / size)}\u00a0${unit}`;
}

export const time = (seconds) => scaled(seconds, TIME_UNITS, 's');
export const bytes = (volume) => scaled(volume, BYTE_UNITS, 'B');
export const rate = (bytesPerSecond) => `${bytes(bytesPerSecond)}/s`;
export const decimal = (value) => THREE_DIGITS.format(value);
export const factor = (value) => `${decimal(value)}×`;
export const speedUp = (ratio) => (decimal(ratio) === '1' ? 'Just as fast' : `${factor(ratio)} as fast`);
export const percent = (share) => `${decimal(Math.round(share * 1000) / 10)}%`;
export const count = (number, one, many = `${one}s`) => `${WHOLE.format(number)}\u00a0${number === 1 ? one : many}`;
export const payback = (runs) => (runs == null ? 'Never' : runs === 0 ? 'At once' : `In ${count(runs, 'run')}`);
export const date = (instant) => DATE.format(new Date(instant));
export const clock = (instant) => CLOCK.format(new Date(instant));
