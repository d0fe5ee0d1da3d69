import { touches } from '../../testing/naive.js';

// Shares no code with the solver: not its graph, its rules or its counting.

export function neighbourLists(rows, topology = 'square', neighbourhood = undefined) {
  const shape = { width: rows[0].length, height: rows.length, topology, neighbourhood };
  const cells = Array.from({ length: shape.width * shape.height }, (_, cell) => cell);
  return cells.map((cell) => cells.filter((other) => touches(shape, cell, other)));
}

/** Every set of mines that fits a position, each as a list of cells. */
export function allBoards({ rows, mines, topology, neighbourhood }) {
  const shown = [...rows.join('')];
  const around = neighbourLists(rows, topology, neighbourhood);
  const covered = shown.flatMap((symbol, cell) => (symbol === '.' ? cell : []));
  const boards = [];
  const choose = (from, chosen) => {
    if (chosen.length < mines) {
      for (let i = from; i < covered.length; i++) choose(i + 1, [...chosen, covered[i]]);
    } else if (
      shown.every(
        (s, cell) =>
          /[.X]/.test(s) || around[cell].filter((n) => chosen.includes(n)).length === Number(s),
      )
    ) {
      boards.push(chosen);
    }
  };
  choose(
    0,
    shown.flatMap((symbol, cell) => (symbol === 'X' ? cell : [])),
  );
  return boards;
}

/** On how many of the boards perfect play wins, if it opens `cell` next. */
export function perfectWins(boards, around, closed, cell) {
  const groups = {};
  for (const board of boards.filter((each) => !each.includes(cell))) {
    const shows = around[cell].filter((other) => board.includes(other)).length;
    groups[shows] = [...(groups[shows] ?? []), board];
  }
  const rest = closed.filter((other) => other !== cell);
  const wins = (group) => {
    if (group.length === 1) return 1;
    const safe = rest.find((other) => group.every((board) => !board.includes(other)));
    return Math.max(
      ...(safe === undefined ? rest : [safe]).map((next) => perfectWins(group, around, rest, next)),
    );
  };
  return Object.values(groups).reduce((sum, group) => sum + wins(group), 0);
}

/**
 * Whether logic alone clears a layout. A cell is opened only once a search has failed to find any
 * board that fits the numbers and the total and has a mine there.
 */
export function isClearedByLogic(layout, start, topology, neighbourhood) {
  const around = neighbourLists(layout, topology, neighbourhood);
  const mined = [...layout.join('')].map((symbol) => symbol === '*');
  const total = mined.filter(Boolean).length;
  const numbers = new Map();
  const open = (cell) => numbers.set(cell, around[cell].filter((other) => mined[other]).length);
  if (mined[start.y * layout[0].length + start.x]) return false;
  open(start.y * layout[0].length + start.x);

  /** Fills in what single numbers force, and returns the first one left open; false if one breaks. */
  function propagate(guess) {
    for (;;) {
      let [changed, undecided] = [false, null];
      for (const [cell, wanted] of numbers) {
        const free = around[cell].filter((other) => guess[other] === undefined);
        const missing = wanted - around[cell].filter((other) => guess[other]).length;
        if (missing < 0 || missing > free.length) return false;
        if (free.length > 0 && missing % free.length === 0) {
          for (const other of free) guess[other] = missing > 0;
          changed = true;
        } else if (free.length > 0) undecided ??= free[0];
      }
      if (!changed) return undecided;
    }
  }

  function fits(guess) {
    const next = propagate(guess);
    const placed = guess.filter(Boolean).length;
    if (next === false || placed > total) return false;
    if (placed + guess.filter((value) => value === undefined).length < total) return false;
    return next === null || [false, true].some((value) => fits(guess.with(next, value)));
  }

  while (numbers.size + total < mined.length) {
    const known = mined.map((_, cell) => (numbers.has(cell) ? false : undefined));
    propagate(known);
    const closed = [...mined.keys()].filter((cell) => !numbers.has(cell) && !known[cell]);
    const plain = closed.filter((cell) => known[cell] === false);
    const safe = plain.length > 0 ? plain : [closed.find((cell) => !fits(known.with(cell, true)))];
    if (safe[0] === undefined) return false;
    safe.forEach(open);
  }
  return true;
}
