import type { DealRequest, DealResult } from '@minado/core';
import { loadSolver } from './loadSolver.js';

/** A `deal` for `createGame` whose boards never force a guess. It loads the solver on first use. */
export async function noGuessDeal({ signal, ...request }: DealRequest): Promise<DealResult> {
  const { ask } = await loadSolver();
  return { layout: await ask('dealNoGuess', request, signal) };
}
