// Keeps pages up to date, and carries on by itself when the service comes back.

import { ApiError, reportContact, request } from './api.js';

const RETRY_MILLISECONDS = 2000;

/** The service sends a keep-alive every 10 s, so a stream that is silent for this long is dead. */
const SILENCE_MILLISECONDS = 30_000;

export const isActive = (job) => job.status === 'queued' || job.status === 'running';

/** Waits so long, and then until the tab is in view. */
async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
  }
  signal.throwIfAborted();
}

/** Calls `look` every so often until it returns false. */
export async function poll(milliseconds, signal, look) {
  for (;;) {
    await pause(milliseconds, signal);
    try {
      if ((await look()) === false) return;
    } catch (error) {
      if (!error.passing) throw error;
    }
  }
}

/** Shows each state of a job to `onProgress`, and resolves to the job at its end. */
export async function follow(path, signal, onProgress) {
  for (let wait = 0; ; wait = RETRY_MILLISECONDS) {
    await pause(wait, signal);
    try {
      const ended = await listen(path, signal, onProgress);
      if (ended) return ended;
    } catch (error) {
      if (!error.passing) throw error;
    }
  }
}

/** One connection; null if it closes before the job's end. By fetch, because EventSource cannot send a token. */
async function listen(path, signal, onProgress) {
  const hangUp = new AbortController();
  // A browser opens only six connections to a host, so a hidden tab gives its own up.
  document.addEventListener('visibilitychange', () => hangUp.abort(), { signal: hangUp.signal });
  let watchdog;
  const beforeSilence = (promise) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => hangUp.abort(), SILENCE_MILLISECONDS);
    return promise.catch((error) => {
      signal.throwIfAborted();
      if (error instanceof ApiError) throw error;
      if (!document.hidden) reportContact(false);
      throw new ApiError(0, 'The stream of events broke off.');
    });
  };
  try {
    const either = AbortSignal.any([signal, hangUp.signal]);
    const response = await beforeSilence(request('GET', `${path}/events`, { signal: either }));
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = '';
    for (;;) {
      const { value, done } = await beforeSilence(reader.read());
      if (done) return null;
      const events = (unread + value).split('\n\n');
      unread = events.pop();
      for (const event of events) {
        const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? [];
        if (name === 'end') return JSON.parse(data);
        if (name === 'progress') onProgress(JSON.parse(data));
      }
    }
  } finally {
    clearTimeout(watchdog);
    hangUp.abort();
  }
}
