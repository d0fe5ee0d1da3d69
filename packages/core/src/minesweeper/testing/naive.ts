/** Whether two cells touch, worked out from their distance and not from a list of steps. */
export function touches({ width, height, topology }, a, b) {
  const [ax, ay, bx, by] = [a % width, Math.floor(a / width), b % width, Math.floor(b / width)];
  if (a === b) return false;
  let dx = Math.abs(ax - bx);
  let dy = Math.abs(ay - by);
  if (topology === 'hex') dx = Math.abs(ax + (ay % 2) / 2 - bx - (by % 2) / 2);
  if (topology === 'torus') [dx, dy] = [Math.min(dx, width - dx), Math.min(dy, height - dy)];
  return dx <= 1 && dy <= 1;
}

/** The rules in their plainest form: recursion, whole-board scans, and a copy for each undo. */
export function naiveGame({ layout, topology, questionMarks }) {
  const shape = { width: layout[0].length, height: layout.length, topology };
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

  function judge() {
    if (model.cells.includes('exploded')) {
      model.status = 'lost';
      model.cells = model.cells.map((state, cell) => {
        if (state === 'flag') return mined[cell] ? 'flag' : 'wrong-flag';
        return mined[cell] && state !== 'exploded' ? 'mine' : state;
      });
    } else if (all.every((cell) => mined[cell] || typeof model.cells[cell] === 'number')) {
      model.status = 'won';
      model.cells = model.cells.map((state, cell) => (mined[cell] ? 'flag' : state));
    }
  }

  const move = (action) => (x, y) => {
    if (model.status === 'won' || model.status === 'lost') return;
    const before = [...model.cells];
    action(y * shape.width + x);
    judge();
    if (String(before) !== String(model.cells)) past.push(before);
  };

  const model = {
    cells: all.map(() => 'covered'),
    status: 'ready',
    minesLeft: () =>
      mined.filter(Boolean).length - model.cells.filter((state) => /flag/.test(state)).length,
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
      const flags = around(cell).filter((n) => model.cells[n] === 'flag').length;
      if (model.cells[cell] === flags) around(cell).forEach(open);
    }),
    undo() {
      if (model.status === 'won' || past.length === 0) return;
      model.cells = past.pop();
      if (model.status === 'lost') model.status = 'playing';
    },
  };
  return model;
}
