/** The key under which a game keeps the methods that it was made with. The engine registers the same one. */
export const OWN_METHODS: unique symbol = Symbol.for('minado.methods');
