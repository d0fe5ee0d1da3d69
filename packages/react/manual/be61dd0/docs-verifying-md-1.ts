import { type Point, presets } from '@minado/core';
import { verifyGame } from '@minado/core/replay';
import { dealNoGuess } from '@minado/core/solver';

const deals = new Map<string, { layout: string[]; start: Point; dealtAt: number }>();

export function deal(start: Point) {
  const id = crypto.randomUUID();
  const layout = dealNoGuess({ ...presets.beginner, start, seed: crypto.randomUUID() });
  deals.set(id, { layout, start, dealtAt: Date.now() });
  return { layout, meta: { id } };
}

export function claim(id: string, save: string): boolean {
  const dealt = deals.get(id);
  if (!dealt) return false;
  deals.delete(id);
  const { status, assisted } = verifyGame(save, dealt);
  return status === 'won' && !assisted && Date.now() - dealt.dealtAt < 120_000;
}
