// A place to drop or choose a file, which shows the progress of its upload.

import { upload } from '../api.js';
import { fill, h } from '../dom.js';
import { bytes } from '../units.js';
import { clearErrors, field, showError } from './form.js';

/**
 * The element has `file()`, and `send(path, query)`, which uploads that file and resolves to the API's answer, or to null
 * with the reason shown beside the file.
 */
export function dropZone({ label, hint, signal, onChoose }) {
  let chosen;
  let sending;
  const caption = h('span', h('strong', 'Drop a file here'), ' or choose one');
  const status = h('div.upload', { role: 'status' });
  const choose = (file) => {
    if (!file) return;
    chosen = file;
    input.value = ''; // So that the same file, once mended, can be chosen again.
    fill(caption, h('strong', file.name), ` · ${bytes(file.size)}`);
    onChoose?.();
  };
  const input = h('input', { type: 'file', onchange: () => choose(input.files[0]) });
  const element = field(input, { label, hint });
  const target = h('label.drop-zone', {
    ondragenter: () => target.classList.add('over'),
    ondragleave: () => target.classList.remove('over'),
    ondrop: (event) => {
      target.classList.remove('over');
      if (!input.matches(':disabled')) choose(event.dataTransfer.files[0]);
    },
  });
  input.replaceWith(target, status);
  fill(target, input, caption);

  async function send(path, query) {
    clearErrors(element);
    if (!chosen) {
      showError(input, 'Choose a file first.');
      return null;
    }
    sending?.abort();
    const own = (sending = new AbortController());
    const { size } = chosen;
    const progress = h('progress', { max: size, value: 0, 'aria-label': 'Upload' });
    const figure = h('span.note', { 'aria-live': 'off' });
    const onProgress = (sent) => {
      if (sent < size) progress.value = sent;
      else progress.removeAttribute('value');
      fill(figure, sent < size ? `${bytes(sent)} of ${bytes(size)}` : 'Reading the file…');
    };
    fill(status, progress, figure, h('button.small', { type: 'button', onclick: () => own.abort() }, 'Stop'));
    try {
      return await upload(path, query, chosen, onProgress, AbortSignal.any([signal, own.signal]));
    } catch (error) {
      if (error.name !== 'AbortError') showError(input, error.message);
      return null;
    } finally {
      if (sending === own) fill(status);
    }
  }

  return Object.assign(element, { send, file: () => chosen });
}
