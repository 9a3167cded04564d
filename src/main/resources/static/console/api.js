// The console's only way to the service: its public API.

import { endSession, session } from './session.js';

const UNREACHABLE = 'The service cannot be reached.';

/** The message is the API's own. The status is 0 if there was no answer. */
export class ApiError extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/** Absent values are left out. */
export function withQuery(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null && value !== ''));
  return given.size ? `${path}?${given}` : path;
}

const url = (path, query) => `api/v1${withQuery(path, query)}`;

export function reportContact(reached) {
  dispatchEvent(new CustomEvent('contact', { detail: reached }));
}

function refusal(status, text, token) {
  let detail;
  try {
    detail = JSON.parse(text).detail;
  } catch {
    // A proxy has answered in the service's place.
  }
  detail ??= `The service answered with status ${status}.`;
  if (status === 401 && token === session.token) endSession(detail);
  return new ApiError(status, detail);
}

/** Resolves to a response that is a success. */
export async function request(method, path, { query, body, signal, headers, token = session.token } = {}) {
  let response;
  try {
    response = await fetch(url(path, query), {
      method,
      signal,
      body: body && JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}`, ...(body && { 'Content-Type': 'application/json' }), ...headers },
    });
  } catch {
    signal?.throwIfAborted();
    reportContact(false);
    throw new ApiError(0, UNREACHABLE);
  }
  reportContact(![502, 503, 504].includes(response.status));
  if (!response.ok) throw refusal(response.status, await response.text(), token);
  return response;
}

async function json(method, path, options) {
  const response = await request(method, path, options);
  return response.json().catch(() => {
    options.signal?.throwIfAborted();
    throw new ApiError(0, 'The service’s answer broke off.');
  });
}

export const get = (path, query, signal) => json('GET', path, { query, signal });
export const post = (path, body, headers) => json('POST', path, { body, headers });
export const put = (path, body) => json('PUT', path, { body });
export const patch = (path, body) => json('PATCH', path, { body });
export const remove = (path) => request('DELETE', path);

/** By XMLHttpRequest, because fetch cannot tell how much it has sent. */
export function upload(path, query, file, onProgress, signal) {
  const { token } = session;
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open('POST', url(path, query));
    xhr.setRequestHeader('Authorization', `Bearer ${token}`);
    xhr.setRequestHeader('Content-Type', 'application/octet-stream');
    xhr.upload.onprogress = (event) => onProgress(event.loaded);
    xhr.onload = () =>
      xhr.status < 300 ? resolve(JSON.parse(xhr.responseText)) : reject(refusal(xhr.status, xhr.responseText, token));
    xhr.onerror = () => reject(new ApiError(0, 'The upload broke off: the service or the file cannot be reached.'));
    xhr.onabort = () => reject(signal.reason);
    signal.addEventListener('abort', () => xhr.abort());
    xhr.send(file);
  });
}

/** A plain link could not carry the token. */
export async function download(path, query, fallbackName) {
  const response = await request('GET', path, { query });
  const link = document.createElement('a');
  link.download = /filename="([^"]+)"/.exec(response.headers.get('Content-Disposition'))?.[1] ?? fallbackName;
  link.href = URL.createObjectURL(new Blob([await response.blob()], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
