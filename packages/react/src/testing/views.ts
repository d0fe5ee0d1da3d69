const copy = (value) => JSON.parse(JSON.stringify(value));

/**
 * A view written by hand, as a game behind a wire would be: it has no shortcuts, its methods use
 * `this`, and all that it hands over is a fresh copy through JSON.
 */
export class WireView {
  sent = [];

  constructor(game, extras = {}) {
    this.game = game;
    this.extras = extras;
  }
  getState() {
    return copy({ ...this.game.getState(), ...this.extras });
  }
  subscribe(listener) {
    return this.game.subscribe((event) => listener({ ...copy(event), state: this.getState() }));
  }
  play(move) {
    this.sent.push(move.type);
    this.game.play(copy(move));
  }
  cellAt(x, y) {
    return this.game.cellAt(x, y);
  }
  neighbours(x, y) {
    return this.game.neighbours(x, y);
  }
  elapsed() {
    return this.game.elapsed();
  }
}
