// The phone's own voice. Nothing waits for it: it may be missing, mute, or never say that it has ended.

import { flags, onFlag, setFlag } from './flags.js';

export function lendVoice() {
  const speech = window.speechSynthesis;
  if (!speech) return;

  /**
   * A voice that needs the network is no use on a trip, and would send the players' names away.
   * @param {string} language
   */
  const voiceFor = (language) => {
    const voices = speech.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
    return voices.find((voice) => voice.default) ?? voices[0];
  };
  const report = () => setFlag('voices', ['en', 'ru'].filter(voiceFor).join(' '));
  // Listing voices starts the phone's speech engine, so it waits for a game.
  onFlag('awake', report);
  speech.addEventListener?.('voiceschanged', report);

  // iOS drops all speech until some has been asked for in a click.
  const unlock = () => {
    if (!('awake' in flags) || 'muted' in flags) return;
    speech.speak(new SpeechSynthesisUtterance(''));
    document.removeEventListener('click', unlock, true);
  };
  document.addEventListener('click', unlock, true);

  window.addEventListener('igroteka:say', (event) => {
    const text = /** @type {CustomEvent<string>} */ (event).detail;
    const voice = voiceFor(document.documentElement.lang);
    // A new line cuts the last one short, so a voice that hangs can't hold up those after it.
    speech.cancel();
    if (!voice || 'muted' in flags) return;
    for (const line of text.split('\n').filter(Boolean)) {
      speech.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }));
    }
  });
  window.addEventListener('igroteka:hush', () => speech.cancel());
  onFlag('muted', () => speech.cancel());
}
