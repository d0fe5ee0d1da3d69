import { useEffect, useState } from 'react';
import type { Playback } from './playback.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A hidden page gets no frames, and must not skip ahead when it is shown again. */
const LONGEST_FRAME_MS = 500;

export interface Transport {
  isPlaying: boolean;
  speed: number;
  setSpeed(speed: number): void;
  toggle(): void;
  /** Stops, and goes to the place where `index` moves have been made. */
  stopAt(index: number): void;
}

/** Moves a playback along in real time. */
export function useTransport(playback: Playback, autoPlay: boolean): Transport {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    setPlaying(autoPlay && !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches);
  }, [autoPlay]);

  useEffect(() => {
    if (!isPlaying) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now): void {
      const passed = Math.min(LONGEST_FRAME_MS, now - (last ?? now));
      last = now;
      if (passed > 0) playback.seek(playback.place.get().time + passed * speed);
      if (playback.place.get().time < playback.duration) frame = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [playback, isPlaying, speed]);

  return {
    isPlaying,
    speed,
    setSpeed,
    toggle() {
      const { index, time } = playback.place.get();
      const isAtEnd = time >= playback.duration && index === playback.replay.moves.length;
      if (isAtEnd && !isPlaying) playback.goTo(0);
      setPlaying(!isPlaying);
    },
    stopAt(index) {
      setPlaying(false);
      playback.goTo(index);
    },
  };
}
