import { useEffect } from 'react';
import { useSteadyView } from './identity.js';
import type { AnyState, AnyView } from './view.js';

interface Tone {
  wave: OscillatorType;
  /** The pitch at its start and at its end, in hertz. */
  pitch: [number, number];
  /** When it starts and how long it lasts, in seconds. */
  at: number;
  length: number;
}

const SOUNDS = {
  tick: [{ wave: 'square', pitch: [1400, 1400], at: 0, length: 0.02 }],
  won: [523, 659, 784, 1047].map(
    (hertz, i): Tone => ({ wave: 'triangle', pitch: [hertz, hertz], at: i * 0.09, length: 0.25 }),
  ),
  lost: [170, 113, 71].map(
    (hertz): Tone => ({ wave: 'sawtooth', pitch: [hertz, 25], at: 0, length: 0.7 }),
  ),
  life: [{ wave: 'sawtooth', pitch: [150, 40], at: 0, length: 0.3 }],
} satisfies Record<string, Tone[]>;

const VOLUME = 0.12;
const SILENCE = 0.001;

let audio: AudioContext | undefined;

function playSound(name: keyof typeof SOUNDS): void {
  // Browsers allow no sound before the first click, as when a game has just resumed.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  // After a call, iOS leaves it `interrupted` rather than `suspended`.
  if (audio.state !== 'running') void audio.resume();

  for (const { wave, pitch, at, length } of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const oscillator = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio);
    oscillator.frequency
      .setValueAtTime(pitch[0], start)
      .exponentialRampToValueAtTime(pitch[1], start + length);
    envelope.gain
      .setValueAtTime(VOLUME, start)
      .exponentialRampToValueAtTime(SILENCE, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

const SECOND = 1000;

type SoundState = AnyState & { paused?: boolean; livesLeft?: number | undefined };
type SoundView = Pick<AnyView, 'getState' | 'subscribe'> & { elapsed?(): number };

/** Ticks as each second of play begins, until the returned function is called. */
function tickWith(game: SoundView): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let ticked = -1;
  const follow = (): void => {
    clearTimeout(timer);
    const { status, paused }: SoundState = game.getState();
    if (status !== 'playing') ticked = -1;
    if (!game.elapsed || status !== 'playing' || paused) return;
    const elapsed = game.elapsed();
    if (Math.floor(elapsed / SECOND) !== ticked) playSound('tick');
    ticked = Math.floor(elapsed / SECOND);
    timer = setTimeout(follow, SECOND - (elapsed % SECOND));
  };
  const unsubscribe = game.subscribe(follow);
  follow();
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Gives any game the window's sounds: its ending, a lost life, and the ticks of its clock. It shows nothing. */
export function Sounds({
  game: given,
  ticks = true,
}: {
  game: SoundView;
  ticks?: boolean | undefined;
}): null {
  const game = useSteadyView(given);
  useEffect(() => (ticks ? tickWith(game) : undefined), [game, ticks]);
  useEffect(
    () =>
      game.subscribe(({ move, state, previous }) => {
        const [{ status, livesLeft = 0 }, before]: [SoundState, SoundState] = [state, previous];
        if (!move) return;
        if (status !== before.status && (status === 'won' || status === 'lost')) playSound(status);
        else if (livesLeft < (before.livesLeft ?? 0)) playSound('life');
      }),
    [game],
  );
  return null;
}
