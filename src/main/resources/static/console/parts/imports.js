// Files that describe a real fabric.

import { h } from '../dom.js';
import { showError } from '../ui/form.js';
import { notice } from '../ui/layout.js';
import { clusterSize } from './columns.js';

/** Resolves to what was imported, or to null with the reason shown beside the file. */
export async function sendFile(zone, path, query) {
  if (!zone.file()) {
    showError(zone.input, 'Choose a file first.');
    return null;
  }
  try {
    return await zone.send(path, query);
  } catch (error) {
    if (error.name !== 'AbortError') showError(zone.input, error.message);
    return null;
  }
}

export const importSummary = (imported) =>
  notice('good', h('p', `Imported: ${clusterSize(imported)}.`), imported.notes.map((note) => h('p', note)));
