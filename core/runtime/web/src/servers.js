/**
 * @typedef {object} Transfer
 * @property {number} [size] The file's size, if the manifest gives it.
 * @property {(loaded: number, total: number) => void} [onProgress]
 * @property {AbortSignal} [signal]
 */

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {Response} response
 * @param {number | undefined} size
 * @param {(loaded: number, total: number) => void} onProgress
 */
async function readBody(response, size, onProgress) {
  // Content-Length counts compressed bytes, and another origin may hide that they are. So it is only a guess.
  const total = size ?? Number(response.headers.get('Content-Length'));
  let bytes = new Uint8Array(total);
  let loaded = 0;
  for (const reader = response.body?.getReader(); reader;) {
    const { value } = await reader.read();
    if (!value) break;
    if (loaded + value.length > bytes.length) {
      const larger = new Uint8Array(2 * (loaded + value.length));
      larger.set(bytes);
      bytes = larger;
    }
    bytes.set(value, loaded);
    loaded += value.length;
    onProgress(loaded, loaded <= total ? total : 0);
  }
  if (loaded !== total) onProgress(loaded, loaded);
  return loaded === bytes.length ? bytes : bytes.slice(0, loaded);
}

/**
 * Downloads one address, past the browser's HTTP cache.
 * @param {string | URL} url
 * @param {number} timeout Milliseconds of silence to bear.
 * @param {Transfer} [transfer]
 */
export async function download(url, timeout, { size, onProgress, signal } = {}) {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const cancel = () => controller.abort(signal?.reason);
  const startTimer = () => setTimeout(() => controller.abort(new Error(`No answer for ${timeout} ms`)), timeout);
  let timer = startTimer();
  signal?.addEventListener('abort', cancel);
  try {
    const response = await fetch(url, { cache: 'no-store', signal: controller.signal });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await readBody(response, size, (loaded, total) => {
      clearTimeout(timer);
      timer = startTimer();
      onProgress?.(loaded, total);
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

/** The servers that hold one channel. The last one that worked is asked first. */
export class Servers {
  /** @type {string | undefined} */
  #favourite;

  /** @param {string[]} urls */
  constructor(urls, timeout = 15_000) {
    this.urls = [...urls];
    this.timeout = timeout;
  }

  /** Absolute, and spelt one way. */
  get addresses() {
    return this.urls.map((url) => {
      const { origin, pathname } = new URL(url, location.href);
      return origin + pathname.replace(/\/*$/, '/');
    });
  }

  /** @param {string} url */
  add(url) {
    if (!this.urls.includes(url)) this.urls.push(url);
  }

  /** @param {string} url */
  remove(url) {
    this.urls = this.urls.filter((other) => other !== url);
  }

  /**
   * Tries each server until one gives bytes that `accept` does not throw at.
   * @template Result
   * @param {string} file
   * @param {(bytes: Uint8Array<ArrayBuffer>) => Result | Promise<Result>} accept
   * @param {Transfer} [transfer]
   * @returns {Promise<Result>}
   */
  async fetch(file, accept, transfer = {}) {
    const path = file.split('/').map(encodeURIComponent).join('/');
    const isFavourite = (/** @type {string} */ url) => Number(url === this.#favourite);
    const failures = [];
    for (const server of [...this.urls].sort((a, b) => isFavourite(b) - isFavourite(a))) {
      try {
        const result = await accept(await download(server.replace(/([^/])$/, '$1/') + path, this.timeout, transfer));
        this.#favourite = server;
        return result;
      } catch (error) {
        transfer.signal?.throwIfAborted();
        failures.push(`${server}: ${messageOf(error)}`);
      }
    }
    throw new Error(`Cannot download ${file}. ${failures.join('; ') || 'No server was given.'}`);
  }
}
