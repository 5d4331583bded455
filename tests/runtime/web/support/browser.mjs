import assert from 'node:assert/strict';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { findOnPath } from './paths.mjs';

/** A name for the loopback address that Chromium does not count as secure, like a machine on a LAN. */
export const insecureHost = 'kiln.test';

let browser;
after(async () => (await browser)?.close());

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.KILN_CHROMIUM ?? findOnPath('chromium'),
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync',
      `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`],
  });
}

/** Opens a page with storage of its own, until the test ends. An uncaught error in the page fails the test. */
export async function openPage(t, url) {
  browser ??= launchChromium();
  const context = await (await browser).newContext();
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** The names of the files in the runtime's cache, sorted. */
export function cachedFiles(page, cacheName) {
  return page.evaluate(async (name) => {
    const resultOf = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const database = await resultOf(indexedDB.open(`kiln:${name}`));
    const files = await resultOf(database.transaction('files').objectStore('files').getAllKeys());
    database.close();
    return files;
  }, cacheName);
}
