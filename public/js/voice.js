// The phone's own voice. Nothing waits for it: it may be missing, mute, or never say that it has ended.

import { flags, onFlag, setFlag } from './flags.js';

/** The app's languages, each with the accent for a phone that prefers none. @type {Record<string, string>} */
const ACCENTS = { en: 'en-US', ru: 'ru-RU' };
/** The wait after a `cancel()`. Safari finishes it later, and throws away whatever was asked for in between. */
const CANCEL_MS = 250;
/** Errors that say nothing against the voice. */
const HARMLESS = ['canceled', 'interrupted', 'not-allowed', 'audio-busy'];

const speech = window.speechSynthesis;
/** Languages whose last line failed: Android lists voices that it lacks. @type {Set<string>} */
const failing = new Set();
/** What was last asked for. Safari sends no events to an utterance that nothing holds. @type {SpeechSynthesisUtterance[]} */
let current = [];
let isCancelling = false;

export function setUpVoice() {
  if (!speech) return;
  // Listing voices starts the phone's speech engine, so it waits for a game or a sound check.
  onFlag('awake', report);
  window.addEventListener('igroteka:list-voices', report);
  speech.addEventListener?.('voiceschanged', report);

  // iOS drops all speech until some has been asked for in a click, and the click that ends a gesture doesn't count.
  const unlock = (/** @type {Event} */ { isTrusted }) => {
    if (!isTrusted || !('awake' in flags) || isSilenced()) return;
    speech.speak(new SpeechSynthesisUtterance(''));
    document.removeEventListener('click', unlock, true);
  };
  document.addEventListener('click', unlock, true);

  const textOf = (/** @type {Event} */ event) => /** @type {CustomEvent<string>} */ (event).detail;
  window.addEventListener('igroteka:say', (event) => say(textOf(event)));
  for (const language of Object.keys(ACCENTS)) {
    window.addEventListener(`igroteka:say-${language}`, (event) => say(textOf(event), language));
  }
  window.addEventListener('igroteka:hush', () => say(''));
  for (const flag of ['muted', 'voiceless']) onFlag(flag, () => isSilenced() && say(''));
}

const isSilenced = () => 'muted' in flags || 'voiceless' in flags;

function report() {
  const spoken = Object.keys(ACCENTS).filter((language) => !failing.has(language) && voiceFor(language));
  setFlag('voices', spoken.join(' '));
}

/** Android writes `ru_RU`. @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.replaceAll('_', '-');

/**
 * What to set on an utterance, if the phone lists an offline voice for the language.
 * @param {string} language
 * @returns {{ lang: string, voice?: SpeechSynthesisVoice } | undefined}
 */
function voiceFor(language) {
  const listed = speech.getVoices().filter((voice) => voice.lang.startsWith(language));
  const local = listed.filter((voice) => voice.localService);
  if (local.length === 0) return undefined;
  const inAccent = (/** @type {string} */ tag) => local.filter((voice) => tagOf(voice) === tag);
  const voices = [...navigator.languages, ACCENTS[language]].map(inAccent).find((found) => found.length > 0) ?? local;
  const voice = voices.find((voice) => voice.default) ?? voices[0];
  // The system chooses better: iOS calls every voice the default, joke ones too. So a voice is named
  // only where the browser might otherwise take one that needs the network.
  return local.length === listed.length ? { lang: tagOf(voice) } : { lang: tagOf(voice), voice };
}

/**
 * Speaks a text. It cuts the last one short, so a voice that hangs can't hold up those after it.
 * @param {string} text Each line is one utterance.
 */
function say(text, language = document.documentElement.lang) {
  const voice = text && !isSilenced() && voiceFor(language);
  const lines = voice ? text.split('\n').filter(Boolean) : [];
  current = lines.map((line) => watched(Object.assign(new SpeechSynthesisUtterance(line), voice), language));
  if (isCancelling) return;
  if (!speech.speaking && !speech.pending) return speakCurrent();
  isCancelling = true;
  speech.cancel();
  setTimeout(speakCurrent, CANCEL_MS);
}

function speakCurrent() {
  isCancelling = false;
  for (const utterance of current) speech.speak(utterance);
}

/**
 * Learns from how an utterance ends whether the language really has a voice.
 * @param {SpeechSynthesisUtterance} utterance
 * @param {string} language
 */
function watched(utterance, language) {
  const learn = (/** @type {boolean} */ works) => {
    if (!current.includes(utterance)) return;
    if (works) failing.delete(language);
    else failing.add(language);
    report();
  };
  utterance.onend = () => learn(true);
  utterance.onerror = ({ error }) => HARMLESS.includes(error) || learn(false);
  return utterance;
}
