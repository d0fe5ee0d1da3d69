import { invalid } from '../common/errors.js';
import { ORIGIN, type WithOrigin } from './origin.js';

export function originOf<Origin extends { readonly kind: string }>(
  kind: Origin['kind'],
  game: unknown,
): Origin {
  const origin = (game as Partial<WithOrigin<object, Origin>> | undefined)?.[ORIGIN]?.();
  if (origin?.kind === kind) return origin;
  throw invalid('invalid-option', 'game', `a ${kind} game that this package created`, game);
}
