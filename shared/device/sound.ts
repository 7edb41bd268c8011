/** A note: its start in seconds, its pitch in semitones above the A of 440 Hz, and how long it rings. */
type Note = readonly [number, number, number];

/** The strength of each overtone, and how long the note takes to swell. */
const VOICES = {
  mallet: { overtones: [1, 0, 0, 0.25], attack: 0.004 },
  bell: { overtones: [1, 0.4, 0.2, 0, 0.1], attack: 0.004 },
  horn: { overtones: [0.8, 0.5, 0.35, 0.2, 0.1], attack: 0.03 },
  strings: { overtones: [0.5, 0.35, 0.25, 0.15], attack: 0.4 },
};

const run = (pitches: number[], apart: number, rings: number, from = 0): Note[] =>
  pitches.map((pitch, place) => [from + place * apart, pitch, rings]);

const SOUNDS = {
  join: ["mallet", run([3, 10], 0.09, 0.35)],
  deal: ["mallet", run([-9, -7, -5, -2, 0, 3, 5, 7], 0.06, 0.3)],
  clue: ["bell", run([7, 14], 0.14, 0.9)],
  breath: ["strings", run([-17, -10], 0, 0.7)],
  agent: ["mallet", run([3, 7, 10, 15], 0.055, 0.5)],
  miss: ["horn", run([-9, -10, -11], 0.16, 0.3)],
  assassin: ["horn", [...run([-29, -23, -18], 0, 2), ...run([-5, -6, -11], 0.3, 0.9, 0.25)]],
  news: ["mallet", run([7], 0, 0.3)],
  turn: ["bell", run([10, 15], 0.12, 0.5)],
  tick: ["mallet", run([19], 0, 0.06)],
  timeUp: ["horn", run([-2, -2, -9], 0.18, 0.25)],
  bravo: ["bell", run([15, 19, 22, 27], 0.05, 0.5)],
  drumroll: ["mallet", run(Array(28).fill(-24), 0.06, 0.1)],
  win: ["horn", [...run([-2, 3, 7], 0.13, 0.2), ...run([3, 7, 10, 15], 0, 1.4, 0.42)]],
  loss: ["horn", run([-7, -9, -10, -14], 0.3, 0.6)],
} satisfies Record<string, [keyof typeof VOICES, Note[]]>;

export type Sound = keyof typeof SOUNDS;

let speaker: AudioContext | undefined;
/** Kept, since making one takes a slow TV as long as drawing the board. */
const waves: { [voice in keyof typeof VOICES]?: PeriodicWave } = {};

/** Browsers keep a page silent until it has been touched. */
export function prepareSound(): void {
  if (!window.AudioContext || speaker) return;
  speaker = new AudioContext();
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => speaker?.resume());
}

export function play(sound: Sound): void {
  const out = speaker;
  if (out?.state !== "running") return;
  const [voice, notes] = SOUNDS[sound];
  const { overtones, attack } = VOICES[voice];
  waves[voice] ??= out.createPeriodicWave(
    new Float32Array(overtones.length + 1),
    new Float32Array([0, ...overtones]),
  );
  for (const [after, pitch, rings] of notes) {
    const start = out.currentTime + after;
    const tone = out.createOscillator();
    const volume = out.createGain();
    tone.setPeriodicWave(waves[voice]);
    tone.frequency.value = 440 * 2 ** (pitch / 12);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.14, start + attack);
    volume.gain.exponentialRampToValueAtTime(0.001, start + attack + rings);
    tone.connect(volume).connect(out.destination);
    tone.start(start);
    tone.stop(start + attack + rings);
  }
}
