import type { BoardView } from '@minado/core';
import { useEffect } from 'react';
import { useGameState } from '../../game/useGameState.js';
import { useElapsed } from '../frame/useElapsed.js';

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

/** Ticks with the clock, and sounds the ending. It is a component so that each second renders nothing else. */
export function Sounds({ game }: { game: BoardView }): null {
  const isRunning = useGameState(game, ({ status, paused }) => status === 'playing' && !paused);
  const elapsed = useElapsed(game);
  const second = isRunning ? elapsed : null;
  useEffect(() => {
    if (second !== null) playSound('tick');
  }, [second]);
  useEffect(
    () =>
      game.subscribe(({ move, state: { status }, previous }) => {
        if (move && status !== previous.status && (status === 'won' || status === 'lost'))
          playSound(status);
      }),
    [game],
  );
  return null;
}
