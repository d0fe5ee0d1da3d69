/** Whether two cells touch, worked out from their distance and not from a list of steps. */
export function touches({ width, height, topology, neighbourhood }, a, b) {
  const [ax, ay, bx, by] = [a % width, Math.floor(a / width), b % width, Math.floor(b / width)];
  if (a === b) return false;
  const meets = (gap, side) => (topology === 'torus' ? gap % side : gap) === 0;
  if (neighbourhood)
    return neighbourhood.some(([x, y]) => meets(ax + x - bx, width) && meets(ay + y - by, height));
  let dx = Math.abs(ax - bx);
  let dy = Math.abs(ay - by);
  if (topology === 'hex') dx = Math.abs(ax + (ay % 2) / 2 - bx - (by % 2) / 2);
  if (topology === 'torus') [dx, dy] = [Math.min(dx, width - dx), Math.min(dy, height - dy)];
  return dx <= 1 && dy <= 1;
}

/** The rules in their plainest form: recursion, whole-board scans, and a copy for each undo. */
export function naiveGame({ layout, topology, neighbourhood, lives = 1, questionMarks }) {
  const shape = { width: layout[0].length, height: layout.length, topology, neighbourhood };
  const mined = [...layout.join('')].map((symbol) => symbol === '*');
  const all = mined.map((_, cell) => cell);
  const around = (cell) => all.filter((other) => touches(shape, cell, other));
  const isClosed = (cell) => ['covered', 'question'].includes(model.cells[cell]);
  const past = [];

  function open(cell) {
    if (!isClosed(cell)) return;
    model.status = 'playing';
    model.cells[cell] = mined[cell] ? 'exploded' : around(cell).filter((n) => mined[n]).length;
    if (model.cells[cell] === 0) around(cell).forEach(open);
  }

  const hits = (cells) => cells.filter((state) => state === 'exploded').length;

  function judge(before) {
    if (hits(model.cells) > hits(before)) model.livesLeft--;
    if (model.livesLeft > 0) model.counted = hits(model.cells);
    if (model.livesLeft === 0) {
      model.status = 'lost';
      model.cells = model.cells.map((state, cell) => {
        if (state === 'flag') return mined[cell] ? 'flag' : 'wrong-flag';
        return mined[cell] && state !== 'exploded' ? 'mine' : state;
      });
    } else if (all.every((cell) => mined[cell] || typeof model.cells[cell] === 'number')) {
      model.status = 'won';
      model.cells = model.cells.map((state, cell) =>
        mined[cell] && state !== 'exploded' ? 'flag' : state,
      );
    }
  }

  const move = (action) => (x, y) => {
    if (model.status === 'won' || model.status === 'lost') return;
    const before = [...model.cells];
    const { livesLeft, counted } = model;
    action(y * shape.width + x);
    judge(before);
    if (String(before) !== String(model.cells)) past.push({ cells: before, livesLeft, counted });
  };

  const model = {
    cells: all.map(() => 'covered'),
    status: 'ready',
    livesLeft: lives,
    counted: 0,
    minesLeft: () =>
      mined.filter(Boolean).length -
      model.counted -
      model.cells.filter((state) => /flag/.test(state)).length,
    reveal: move(open),
    mark: move((cell) => {
      const next = {
        covered: 'flag',
        flag: questionMarks ? 'question' : 'covered',
        question: 'covered',
      };
      model.cells[cell] = next[model.cells[cell]] ?? model.cells[cell];
    }),
    chord: move((cell) => {
      const flags = around(cell).filter((n) =>
        ['flag', 'exploded'].includes(model.cells[n]),
      ).length;
      if (model.cells[cell] === flags) around(cell).forEach(open);
    }),
    undo() {
      if (model.status === 'won' || past.length === 0) return;
      Object.assign(model, past.pop());
      if (model.status === 'lost') model.status = 'playing';
    },
  };
  return model;
}
