/** The table's few quiet sounds, synthesised so that there is nothing to download. */

import type { PublicEvent } from "../domain/types";
import type { Effect } from "./definition";

let shared: AudioContext | undefined;

function fade(
  source: AudioScheduledSourceNode,
  out: AudioNode,
  after: number,
  length: number,
  loudness: number,
): void {
  const { context } = source;
  const at = context.currentTime + after;
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + length);
  out.connect(volume).connect(context.destination);
  source.start(at);
  source.stop(at + length);
}

/** A short burst of filtered noise, for a card. */
function playNoise(audio: AudioContext, after: number, length: number, frequency: number): void {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  fade(noise, noise.connect(filter), after, length, 0.22);
}

/** Tones in quick succession. */
function chime(audio: AudioContext, notes: number[]): void {
  notes.forEach((frequency, at) => {
    const tone = new OscillatorNode(audio, { frequency });
    fade(tone, tone, at * 0.11, 0.6, 0.07);
  });
}

export function sound(event: PublicEvent, effect: Effect, you: number | null): void {
  shared ??= new AudioContext();
  const audio = shared;
  // Safari suspends the context whenever the page is left.
  if (audio.state !== "running") audio.resume().catch(() => {});
  if (effect.silent) return;
  if (effect.bonus) chime(audio, [1175, 1480, 1760]);
  else if (effect.cards === "dealt")
    for (const card of [0, 1, 2, 3]) playNoise(audio, card * 0.1, 0.05, 2600);
  else if (effect.cards) playNoise(audio, 0, 0.3, 800);
  else if (event.type === "card_played") playNoise(audio, 0.1, 0.07, 1500);
  else if (event.type === "game_ended")
    chime(audio, you !== null && event.winner === you % 2 ? [587, 740, 880, 1175] : [587, 440]);
}
