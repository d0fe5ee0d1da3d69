import { invalid } from '../common/errors.js';

/**
 * Under this key, a game has a function that tells how the game began, for saving it. The
 * symbol is a registered one, since the ES and CommonJS builds can meet in one program.
 */
export const ORIGIN: unique symbol = Symbol.for('minado.origin');

export type WithOrigin<Game, Origin> = Game & { [ORIGIN](): Origin };

export function originOf<Origin extends { readonly kind: string }>(
  kind: Origin['kind'],
  game: unknown,
): Origin {
  const origin = (game as Partial<WithOrigin<object, Origin>> | undefined)?.[ORIGIN]?.();
  if (origin?.kind === kind) return origin;
  throw invalid('invalid-option', 'game', `a ${kind} game that this package created`, game);
}
