// Checks a proof from the rules of the game alone. It imports only types, so that it can share no
// mistake with the solver. It knows no rule of inference: each step's bounds are checked by listing
// every arrangement that the step's own premises allow.
import type { Point } from '../../../index.js';
import type { Hint, Position } from '../index.js';
import type { ProofNumber } from '../proofs/types.js';

interface Bound {
  cells: string[];
  atLeast: number;
  atMost: number;
}

const key = ({ x, y }: Point): string => `${x},${y}`;
const same = (a: string[], b: string[]): boolean =>
  [...a].sort().join(' ') === [...b].sort().join(' ');

function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

function neighboursOf({ rows, topology }: Position, { x, y }: Point): string[] {
  const [width, height] = [rows[0]!.length, rows.length];
  const found = [];
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      if (dx === 0 && dy === 0) continue;
      if (topology === 'hex' && dy !== 0 && dx === (y % 2 ? -1 : 1)) continue;
      const cell =
        topology === 'torus'
          ? { x: (x + dx + width) % width, y: (y + dy + height) % height }
          : { x: x + dx, y: y + dy };
      if (rows[cell.y]?.[cell.x] === '.') found.push(key(cell));
    }
  }
  return found;
}

/** The numbers of mines that a group can hold, given some bounds on other groups. */
function possibleCounts(group: string[], premises: Bound[]): number[] {
  const cells = [...new Set([...group, ...premises.flatMap((premise) => premise.cells)])];
  const counts = new Set<number>();
  for (let mines = 0; mines < 2 ** cells.length; mines++) {
    const within = (some: string[]): number =>
      some.filter((cell) => (mines >> cells.indexOf(cell)) & 1).length;
    if (
      premises.every(
        ({ cells, atLeast, atMost }) => within(cells) >= atLeast && within(cells) <= atMost,
      )
    )
      counts.add(within(group));
  }
  return [...counts];
}

/** Throws unless a hint's proof holds. `knownMines` are the flags that the player may rely on. */
export function checkProof(position: Position, knownMines: readonly Point[], hint: Hint): void {
  const { rows, mines } = position;
  const covered = rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbol === '.' ? [key({ x, y })] : [])),
  );
  let facts = new Map(knownMines.map((cell) => [key(cell), true]));
  let supposition = null as { cell: string; mines: number; facts: typeof facts } | null;
  let previous: Bound = { cells: [], atLeast: 0, atMost: 0 };
  let isContradicted = false;

  function premiseOf(number: ProofNumber): Bound {
    demand(rows[number.y]?.[number.x] === `${number.value}`, 'a number is misread');
    const around = neighboursOf(position, number);
    const [placed, cells] = [
      around.filter((cell) => facts.get(cell)),
      around.filter((cell) => !facts.has(cell)),
    ];
    demand(same(placed, number.mines.map(key)), "a number's mines are wrong");
    demand(same(cells, number.cells.map(key)), "a number's cells are wrong");
    return { cells, atLeast: number.value - placed.length, atMost: number.value - placed.length };
  }

  for (const step of hint.reason.proof ?? []) {
    const { rule, atLeast, atMost } = step;
    const group = step.cells.map(key);
    demand(isContradicted === (rule === 'therefore'), 'a contradiction must end its supposition');
    if (rule === 'therefore') {
      demand(supposition && same(group, [supposition.cell]), 'it concludes about another cell');
      demand(atLeast === atMost && atLeast === 1 - supposition.mines, 'it concludes wrongly');
      [facts, supposition] = [supposition.facts, null];
    }
    demand(
      group.every((cell) => covered.includes(cell) && !facts.has(cell)),
      'a cell is not in doubt',
    );
    const left = mines - [...facts.values()].filter(Boolean).length;
    demand(step.minesLeft === left, 'the mines left are miscounted');

    const premises = step.numbers.map(premiseOf);
    let counts: number[] = [];
    if (rule === 'suppose') {
      demand(!supposition && group.length === 1 && atLeast === atMost, 'a bad supposition');
      supposition = { cell: group[0]!, mines: atLeast, facts: new Map(facts) };
    } else if (rule === 'count') {
      const parts = [...premises.flatMap(({ cells }) => cells), ...group];
      demand(
        same(
          parts,
          covered.filter((cell) => !facts.has(cell)),
        ),
        'the sum must cover each cell once',
      );
      const rest = premises.reduce((sum, premise) => sum - premise.atLeast, left);
      counts = rest >= 0 && rest <= group.length ? [rest] : [];
    } else if (rule !== 'therefore') {
      counts = possibleCounts(group, rule === 'rest' ? [premises[0]!, previous] : [premises[0]!]);
    }
    demand(
      counts.every((count) => count >= atLeast && count <= atMost),
      `the ${rule} step does not follow`,
    );

    isContradicted = atLeast > atMost;
    demand(!isContradicted || supposition, 'a contradiction needs a supposition');
    if (!isContradicted && (atMost === 0 || atLeast === group.length))
      for (const cell of group) facts.set(cell, atMost > 0);
    previous = { cells: group, atLeast, atMost };
  }
  demand(!supposition, 'a supposition is left open');
  demand(facts.get(key(hint)) === (hint.action === 'flag'), 'the proof does not reach the hint');
}
