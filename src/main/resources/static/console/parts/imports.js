// What an import of a real fabric has made, and decided.

import { h } from '../dom.js';
import { notice } from '../ui/layout.js';
import { clusterSize } from './columns.js';

export const importSummary = (imported) =>
  notice(
    'good',
    h('p', `Imported: ${clusterSize(imported)}.`),
    imported.notes.map((note) => h('p', note)),
  );
