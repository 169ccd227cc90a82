// Phones for browser tests: init scripts that give Chromium the ways of iOS and Android, faults included.

export const iPhone = (version) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Mobile/15E148 Safari/604.1`;

export const iPad = (version) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`;

/**
 * An app on an iPhone's home screen: `display-mode: standalone` is false, a download goes nowhere, and the
 * share sheet opens only within a tap, one at a time. It ends with the error named by `window.shareError`, if any.
 */
export function installOnIos() {
  Object.defineProperty(navigator, 'standalone', { value: true });
  const click = HTMLAnchorElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) click.call(this);
  };
  window.shared = [];
  let isOpen = false;
  navigator.share = async ({ files: [file] }) => {
    if (isOpen) throw new DOMException('', 'InvalidStateError');
    if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
    isOpen = true;
    await window.shareSheet;
    isOpen = false;
    if (window.shareError) throw new DOMException('', window.shareError);
    window.shared.push({ name: file.name, type: file.type, text: await file.text() });
  };
}

/** Safari calls every voice the default, and lists the joke ones among the rest. */
export const APPLE_VOICES = [
  ['Bahh', 'en-US'],
  ['Samantha', 'en-US'],
  ['Daniel', 'en-GB'],
  ['Milena', 'ru-RU'],
].map(([name, lang]) => ({ name, lang, localService: true, default: true }));

/** Android lists languages, installed or not, and calls them all local. */
export const ANDROID_VOICES = ['en_AU', 'en_GB', 'en_US', 'ru_RU'].map((lang) => ({
  name: lang,
  lang,
  localService: true,
  default: false,
}));

/**
 * A speech engine that keeps what it begins to say in `window.spoken`. A line lasts until `window.endLine()`.
 * As in Safari, a cancel is reported a little later, and takes with it whatever was asked for in between.
 * While `window.voiceMissing` is set, every line fails, as on Android.
 */
export function speakWith(voices) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  let queue = [];
  const end = (error) => {
    const utterance = queue.shift();
    if (error) utterance?.onerror?.({ error });
    else utterance?.onend?.({});
    if (queue.length > 0) begin(queue[0]);
  };
  const begin = ({ text, lang, voice }) => {
    if (!text) queueMicrotask(() => end());
    else if (window.voiceMissing) setTimeout(() => end('synthesis-failed'));
    else window.spoken.push({ text, lang, voice: voice?.name });
  };
  window.endLine = () => end();
  const speech = {
    getVoices: () => voices,
    get speaking() {
      return queue.length > 0;
    },
    get pending() {
      return queue.length > 1;
    },
    speak(utterance) {
      if (queue.push(utterance) === 1 && !speech.cancelled) begin(utterance);
    },
    cancel() {
      speech.cancelled ??= queue[0];
      if (!speech.cancelled) return;
      queue = [];
      setTimeout(() => {
        const { cancelled } = speech;
        [speech.cancelled, queue] = [undefined, []];
        cancelled?.onerror?.({ error: 'canceled' });
      }, 50);
    },
  };
  Object.defineProperty(window, 'speechSynthesis', { value: speech });
}

export const spoken = (page) => page.evaluate(() => window.spoken.map(({ text }) => text));

/** A browser's page translator: it puts its own nodes in place of all the text that it is allowed to. */
export function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => text.parentElement.translate)) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}
