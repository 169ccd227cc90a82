// Sharing for browser tests: a share sheet, the words that a picture was given, and its pixels.

import { readFileSync } from 'node:fs';
import { expect } from './test.js';

/**
 * An init script: Android's share sheet, which opens only within a tap and takes only some kinds of file.
 * What it was given is in `window.shared`.
 */
export function haveShareSheet() {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] = [], url }) => {
    const isRefused = !navigator.userActivation.isActive || (file && !/\.(txt|csv|png)$/.test(file.name));
    if (isRefused) throw new DOMException('', 'NotAllowedError');
    const read = (done) =>
      Object.assign(new FileReader(), { onload: ({ target }) => done(target.result) }).readAsDataURL(file);
    window.shared.push(file ? { name: file.name, type: file.type, data: await new Promise(read) } : { url });
  };
}

/** Taps a control, and returns the file or the address that the share sheet then gets. */
export async function sharedBy(control) {
  const page = control.page();
  await control.click();
  await expect.poll(() => page.evaluate(() => window.shared.length)).toBe(1);
  const { data, ...rest } = await page.evaluate(() => window.shared.pop());
  return data ? { ...rest, bytes: Buffer.from(data.split(',')[1], 'base64') } : rest;
}

/** Taps a control, and returns the file that is then downloaded. */
export async function savedBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** An init script that keeps each text and image that a canvas is given, and how far across the text reaches. */
export function watchCanvas() {
  window.painted = { texts: [], images: [] };
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, drawImage } = prototype;
  prototype.fillText = function (text, x, y) {
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
    const fits = x - left >= 0 && x + right <= this.canvas.width && y <= this.canvas.height;
    if (text) window.painted.texts.push({ text, fits, hasFont: document.fonts.check(this.font, text) });
    fillText.call(this, text, x, y);
  };
  prototype.drawImage = function (image, ...place) {
    if (image.src) window.painted.images.push(image.src.split('/').pop());
    drawImage.call(this, image, ...place);
  };
}

/** The texts and images painted since the last call. Each text must be inside the picture, in the app's own font. */
export async function painted(page) {
  const { texts, images } = await page.evaluate(() => {
    const { painted } = window;
    window.painted = { texts: [], images: [] };
    return painted;
  });
  expect(texts.filter(({ fits, hasFont }) => !fits || !hasFont)).toEqual([]);
  return { texts: texts.map(({ text }) => text), images };
}

/** A PNG's size, and its pixels as red, green, blue and alpha. */
export async function pixels(page, png) {
  const { data, ...size } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const blob = new Blob([context.getImageData(0, 0, width, height).data]);
    const read = (done) =>
      Object.assign(new FileReader(), { onload: ({ target }) => done(target.result) }).readAsDataURL(blob);
    return { width, height, data: await new Promise(read) };
  }, png.toString('base64'));
  return { ...size, data: Buffer.from(data.split(',')[1], 'base64') };
}
