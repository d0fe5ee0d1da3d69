/**
 * How cells touch. `square` is the classic grid, `torus` wraps it at the edges, and `hex` shifts
 * odd rows half a cell to the right, so that each cell touches six.
 */
export type Topology = 'square' | 'torus' | 'hex';

/** A cell's column and row, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

type Step = readonly [dx: number, dy: number];

/** The steps from a cell to its neighbours: up to 8, each with its opposite. */
export type Neighbourhood = readonly Step[];

/** What decides which cells are neighbours. */
export interface Linking {
  /** How cells touch: `square`, `torus` or `hex`. Default: `square`. */
  readonly topology?: Topology | undefined;
  /** Up to 8 steps `[dx, dy]` to a cell's neighbours, each with its opposite. Default: the cells that touch. */
  readonly neighbourhood?: Neighbourhood | undefined;
}

// biome-ignore format: laid out as the neighbours lie
const SQUARE_STEPS: readonly Step[] = [
  [-1, -1], [0, -1], [1, -1],
  [-1, 0],           [1, 0],
  [-1, 1],  [0, 1],  [1, 1],
];

const NO_EDGES: number[] = [];

/** A hex row misses the two corners on the side that it is shifted away from. */
function hexSteps(missingSide: -1 | 1): Step[] {
  return SQUARE_STEPS.filter(([dx, dy]) => dy === 0 || dx !== missingSide);
}

/**
 * A board as nodes and edges. A cell is its index, `y * width + x`, and an edge is the distance
 * from that index to a neighbour's. Cells in the same kind of place (a corner, a side, the middle
 * of an odd row) have the same edges, so the graph takes one byte a cell and not thirty-two.
 */
export class Graph {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** The indices that the board's shape leaves out, in rising order. They have no edges. */
  readonly missing: number[] = [];
  readonly neighbourhood: Neighbourhood | undefined;
  #placeOf: Uint8Array | Uint16Array;
  readonly #edgesByPlace: number[][] = [NO_EDGES];

  constructor(
    width: number,
    height: number,
    topology: Topology,
    shape?: readonly string[],
    neighbourhood?: Neighbourhood,
  ) {
    this.neighbourhood = neighbourhood;
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.#placeOf = new Uint8Array(this.size);

    const addPlace = (x: number, y: number): number =>
      this.#edgesByPlace.push(this.#findEdges(x, y, topology)) - 1;
    const reach = Math.max(...(neighbourhood ?? SQUARE_STEPS).flat());
    for (let y = 0; y < height; y++) {
      const first = y * width;
      const repeatsAnEarlierRow = y > reach + 1 && y < height - reach;
      if (repeatsAnEarlierRow) {
        this.#placeOf.copyWithin(first, first - 2 * width, first - width);
      } else {
        this.#placeOf.fill(addPlace(reach, y), first, first + width);
        for (let x = 0; x < width; x++)
          if (x < reach || x >= width - reach) this.#placeOf[first + x] = addPlace(x, y);
      }
    }
    if (shape) this.#cutTo(shape.join(''));
  }

  has(cell: number): boolean {
    return this.edges(cell) !== NO_EDGES;
  }

  /** What to add to a cell to get each of its neighbours. */
  edges(cell: number): readonly number[] {
    return this.#edgesByPlace[this.#placeOf[cell]!]!;
  }

  /** A cell's neighbours as a new array, for code outside the hot loops. */
  neighbours(cell: number): number[] {
    return this.edges(cell).map((edge) => cell + edge);
  }

  #cutTo(symbols: string): void {
    const places = new Map<string, number>();
    this.#placeOf = Uint16Array.from(this.#placeOf, (whole, cell) => {
      if (symbols[cell] === '_') {
        this.missing.push(cell);
        return 0;
      }
      const edges = this.edges(cell).filter((edge) => symbols[cell + edge] !== '_');
      if (edges.length === this.edges(cell).length) return whole;
      const key = String(edges);
      if (!places.has(key)) places.set(key, this.#edgesByPlace.push(edges) - 1);
      return places.get(key)!;
    });
  }

  #findEdges(x: number, y: number, topology: Topology): number[] {
    const { width, height, neighbourhood = SQUARE_STEPS } = this;

    const edges: number[] = [];
    for (const [dx, dy] of topology === 'hex' ? hexSteps(y % 2 ? -1 : 1) : neighbourhood) {
      const nx = (x + dx + width) % width;
      const ny = (y + dy + height) % height;
      const wrapped = nx !== x + dx || ny !== y + dy || nx < 0 || ny < 0;
      if (topology === 'torus' || !wrapped) edges.push((ny - y) * width + nx - x);
    }
    return edges;
  }
}

export function cellOf(width: number, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf(width: number, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}
