// How the page gets the player's attention: sound and vibration.

import { effect } from "@preact/signals";
import sounds from "../../../art/sounds.json";
import { setting } from "./storage";

let audio: AudioContext | undefined;

function wanted(): boolean {
  return setting("alerts") !== "false";
}

/** An iPhone's silent switch mutes a page, unless the page takes the sound over as a music player would. */
export const hasSilentSwitch = navigator.audioSession !== undefined;

effect(() => {
  if (navigator.audioSession)
    navigator.audioSession.type = setting("sound_when_silent") === "true" ? "playback" : "auto";
});

// A browser lets sound start only in a tap.
for (const event of ["pointerup", "keyup"]) {
  addEventListener(event, () => {
    if (!wanted() || audio?.state === "running" || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

export function playSound(name: string): void {
  if (!wanted() || audio?.state !== "running") return;
  for (const [at = 0, hertz = 0, decay = 0] of (sounds as Record<string, number[][]>)[name] ?? []) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.2, start + 0.002)
      .setTargetAtTime(0, start + 0.002, decay);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 7 * decay);
  }
}

export function vibrate(): void {
  if (wanted() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
}
