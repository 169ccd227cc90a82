// Tones, applause and masking noise, all synthesised; and the buzz and flash for those who can't hear.

import { isIos } from './device.js';
import { flags, onFlag } from './flags.js';

/**
 * Notes in hertz, how long each is before the next, and how long each rings, in seconds.
 * @type {Record<string, [number[], number, number]>}
 */
const TUNES = {
  dusk: [[523, 392, 330, 262], 0.28, 0.9],
  dawn: [[392, 523, 659, 784, 1047], 0.14, 0.8],
  wake: [[587, 880], 0.16, 0.5],
  sleep: [[294, 220], 0.24, 0.7],
  tick: [[1200], 0, 0.06],
  click: [[2200, 1700], 0.07, 0.03],
  right: [[659, 988], 0.09, 0.35],
  wrong: [[233, 185], 0.15, 0.3],
  alarm: [[988, 784, 988, 784, 988, 784], 0.15, 0.3],
};
/**
 * Wood on wood: its pitch, how long it rings, and how loud it is.
 * @type {Record<string, [number, number, number]>}
 */
const KNOCKS = { hollow: [1500, 0.16, 5], clack: [850, 0.09, 6], thud: [330, 0.07, 9] };
/** Masking noise runs on this long, into the next screen's, or the gap would give a tap away. */
const MASK_GRACE_MS = 600;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBufferSourceNode | undefined} */
let mask;

export function setUpSound() {
  // Phones let sound start only in a click, and stop it again in the background.
  // Only iOS needs that at once. Opening the sound card is slow, so elsewhere the tap's paint comes first.
  const wake = () => (isIos || audio ? resumeAudio() : requestAnimationFrame(() => setTimeout(resumeAudio)));
  document.addEventListener('click', () => 'awake' in flags && wake(), { capture: true });
  window.addEventListener('igroteka:tone', (event) => play(/** @type {CustomEvent} */ (event).detail));
  window.addEventListener('igroteka:buzz', () => navigator.vibrate?.([200, 100, 200]));
  window.addEventListener('igroteka:flash', () => {
    document.getElementById('flash')?.animate({ opacity: [0, 0.8, 0] }, 450);
  });
  const later = () => setTimeout(syncMask, MASK_GRACE_MS);
  onFlag('mask', () => ('mask' in flags ? syncMask() : later()));
  onFlag('muted', syncMask);
}

/** How long the sound card stays on after the last sound: a running one costs battery. */
const IDLE_MS = 5000;
let idleTimer = 0;

function resumeAudio() {
  if ('muted' in flags || !window.AudioContext) return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => mask || audio?.suspend(), IDLE_MS);
  return audio;
}

const session = /** @type {{ audioSession?: { type: string } }} */ (navigator).audioSession;
/** Longer than any tone rings. */
const TONE_MS = 2500;
/** The most waits of `TONE_MS` for speech to end before the session is given up, since a voice can hang. */
const LINE_TONES = 6;
let sessionTimer = 0;

/** Resumes audio for a sound that must be heard even if an iPhone's silent switch is on. */
function resumeForPlayback() {
  if (session && !('muted' in flags)) session.type = 'playback';
  releaseSession();
  return resumeAudio();
}

/** An iPhone's `playback` session stops the user's music, so it is given up once all is quiet. */
function releaseSession(triesLeft = LINE_TONES) {
  if (session?.type !== 'playback') return;
  clearTimeout(sessionTimer);
  sessionTimer = setTimeout(() => {
    if (mask) return;
    if (triesLeft > 0 && window.speechSynthesis?.speaking) releaseSession(triesLeft - 1);
    else session.type = 'ambient';
  }, TONE_MS);
}

/** @param {string} name */
function play(name) {
  // A card's rustle isn't worth overriding the silent switch, or stopping somebody's music.
  const audio = name === 'card' ? resumeAudio() : resumeForPlayback();
  if (!audio) return;
  if (name === 'card') return burst(audio, 2400, 0, 0.08, 0.3);
  if (name === 'applause') return applaud(audio);
  if (name === 'thunder') return burst(audio, 140, 0, 1.8, 3);
  if (name in KNOCKS) return playNoise(...KNOCKS[name], 9);
  const [notes, step, ring] = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    sound(audio, note, note, index * step, ring, 0.5);
  }
}

/** @param {AudioContext} audio */
function applaud(audio) {
  for (let clap = 0; clap < 36; clap++) {
    const delay = 0.9 * Math.random() ** 1.5;
    burst(audio, 900 + 1600 * Math.random(), clap ? delay : 0, 0.09, 1.3 - delay);
  }
}

/**
 * A noise whose pitch and volume come from a game as it goes.
 * @param {number} frequency
 * @param {number} length
 * @param {number} volume
 * @param {number} resonance 1 hisses, and 10 rings.
 */
export function playNoise(frequency, length, volume, resonance) {
  const audio = resumeForPlayback();
  if (audio) burst(audio, frequency, 0, length, volume, resonance);
}

/**
 * A burst of noise around one pitch.
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} delay
 * @param {number} length
 * @param {number} volume
 */
function burst(audio, frequency, delay, length, volume, resonance = 1) {
  const source = noise(audio);
  const filtered = source.connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: resonance }));
  sound(audio, source, filtered, delay, length, volume);
}

/**
 * Plays `source` through `output` with a sharp start and a fading end.
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} delay
 * @param {number} length
 * @param {number} volume
 */
function sound(audio, source, output, delay, length, volume) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** @type {AudioBuffer | undefined} */
let noiseBuffer;

/** @param {AudioContext} audio */
function noise(audio) {
  if (!noiseBuffer) {
    noiseBuffer = audio.createBuffer(1, 3 * audio.sampleRate, audio.sampleRate);
    noiseBuffer.copyToChannel(
      Float32Array.from({ length: noiseBuffer.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: noiseBuffer, loop: true });
}

/** Starts or stops the masking noise, a steady rain that covers the rustle of whoever reaches for the phone. */
function syncMask() {
  const wanted = 'mask' in flags && !('muted' in flags);
  if (wanted === Boolean(mask)) return;
  mask?.stop();
  releaseSession();
  const audio = wanted ? resumeForPlayback() : resumeAudio();
  mask = wanted && audio ? noise(audio) : undefined;
  if (!mask || !audio) return;
  const softened = mask.connect(new BiquadFilterNode(audio, { type: 'lowpass', frequency: 1800 }));
  softened.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  mask.start();
}
