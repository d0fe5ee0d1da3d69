// The part of the solver that every page has. The rest loads when it is first used.
import type { DealRequest, DealResult, RescueRequest } from '@minado/core';
import type { Difficulty } from '@minado/core/solver';

export const loadSolver = (): Promise<typeof import('./client.js')> => import('./client.js');

/**
 * A `deal` for `createGame` whose boards never force a guess. It loads the solver on first use, and
 * marks each board with a `meta` of `{ noGuess: true }`. Add a `difficulty` to the request for a graded one.
 */
export async function noGuessDeal({
  signal,
  ...request
}: DealRequest & { difficulty?: Difficulty | undefined }): Promise<DealResult> {
  const { ask } = await loadSolver();
  return { layout: await ask('dealNoGuess', request, signal), meta: { noGuess: true } };
}

/** A `rescue` for `createGame` that runs the solver's `forgiveGuess` off the main thread. It loads on first use. */
export async function forgivingRescue({
  signal,
  ...request
}: RescueRequest): Promise<string[] | null> {
  return (await loadSolver()).ask('forgiveGuess', request, signal);
}
