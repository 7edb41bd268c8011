/** Each sound is its notes in hertz, the length of one in seconds, and their wave. */
const SOUNDS = {
  deal: [[392, 523, 659], 0.07, "triangle"],
  clue: [[659, 880], 0.11, "sine"],
  agent: [[523, 784], 0.09, "triangle"],
  miss: [[294, 233], 0.14, "triangle"],
  news: [[740], 0.14, "sine"],
  tick: [[1175], 0.04, "sine"],
  timeUp: [[440, 440, 330], 0.15, "square"],
  win: [[523, 659, 784, 1047], 0.14, "triangle"],
  loss: [[196, 147, 98], 0.28, "sawtooth"],
} as const;

export type Sound = keyof typeof SOUNDS;

let speaker: AudioContext | undefined;

/** Browsers keep a page silent until it has been touched. */
export function prepareSound(): void {
  if (!window.AudioContext || speaker) return;
  speaker = new AudioContext();
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => speaker?.resume());
}

export function play(sound: Sound): void {
  const out = speaker;
  if (out?.state !== "running") return;
  const [notes, length, wave] = SOUNDS[sound];
  notes.forEach((hertz: number, place: number) => {
    const start = out.currentTime + place * length;
    const end = start + length * 1.8;
    const tone = out.createOscillator();
    const volume = out.createGain();
    tone.type = wave;
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(wave === "square" || wave === "sawtooth" ? 0.08 : 0.22, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(out.destination);
    tone.start(start);
    tone.stop(end);
  });
}
