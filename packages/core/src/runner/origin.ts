/**
 * Under this key, a game has a function that tells how the game began, for saving it. The
 * symbol is a registered one, since the ES and CommonJS builds can meet in one program.
 */
export const ORIGIN: unique symbol = Symbol.for('minado.origin');

export type WithOrigin<Game, Origin> = Game & { [ORIGIN](): Origin };
