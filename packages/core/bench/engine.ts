import { cpus } from 'node:os';
import { createGame, type Game, type Topology } from '../src/index.js';
import { median, millisecondsOf, round } from './measure.js';

const SIDES = [100, 316, 1000];
const TOPOLOGIES: Topology[] = ['square', 'torus', 'hex'];
const EXPERT_DENSITY = 99 / 480;
const WARM_UP_RUNS = 3;
const RUNS = 15;

/** The median time of `work`, each time on a new game whose creation is not counted. */
function medianMs(create: (run: number) => Game, work: (game: Game) => void): number {
  const times = Array.from({ length: WARM_UP_RUNS + RUNS }, (_, run) => {
    const game = create(run);
    return millisecondsOf(() => work(game));
  });
  return median(times.slice(WARM_UP_RUNS));
}

function liveBytes(): number {
  if (!globalThis.gc) throw new Error('Memory cannot be measured without node --expose-gc.');
  // Array buffers are released one collection late.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What a flooded game keeps, undo history included, averaged over ten million cells. */
function bytesPerCell(create: () => Game, work: (game: Game) => void, cells: number): number {
  const before = liveBytes();
  const games = Array.from({ length: Math.ceil(1e7 / cells) }, create);
  games.forEach(work);
  return (liveBytes() - before) / (games.length * cells);
}

function measure(side: number, topology: Topology): Record<string, string | number> {
  const cells = side * side;
  const size = { width: side, height: side, mines: Math.round(cells * EXPERT_DENSITY), topology };
  const layout = Array<string>(side).fill('.'.repeat(side)).with(0, '*'.padEnd(side, '.'));
  const createOpenField = (): Game => createGame({ layout, topology });
  const flood = (game: Game): void => {
    // On a torus the opposite corner touches the mine, so the middle is the far point.
    const far = topology === 'torus' ? side >> 1 : side - 1;
    game.reveal(far, far);
    if (game.getState().status !== 'won') throw new Error('The flood did not clear the board.');
  };

  const dealMs = medianMs(
    (seed) => createGame({ ...size, seed }),
    (game) => game.reveal(0, 0),
  );
  const floodMs = medianMs(createOpenField, flood);

  return {
    board: `${side}×${side} ${topology}`,
    'deal ms': round(dealMs),
    'deal ns/cell': round((dealMs * 1e6) / cells),
    'flood ms': round(floodMs),
    'flood ns/cell': round((floodMs * 1e6) / cells),
    'bytes/cell': round(bytesPerCell(createOpenField, flood, cells)),
  };
}

console.log(`Engine: median of ${RUNS} runs, Node ${process.version}, ${cpus()[0]?.model}`);
console.table(TOPOLOGIES.flatMap((topology) => SIDES.map((side) => measure(side, topology))));
console.log('Target: a million-cell flood in under 50 ms and under 16 bytes a cell.');
