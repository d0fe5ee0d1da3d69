import type { Point } from '../../board/graph.js';

/** An open number, as one step of a proof finds it. */
export interface ProofNumber extends Point {
  /** The digit that it shows. */
  readonly value: number;
  /** The mines around it that are known, or that earlier steps have placed. */
  readonly mines: Point[];
  /** The covered cells around it that are still open to doubt. They hold the rest of its mines. */
  readonly cells: Point[];
}

/**
 * Says how many mines a group of covered cells holds. `atMost: 0` makes them all safe, `atLeast` as
 * many as there are cells makes them all mines, and `atLeast` above `atMost` is a contradiction.
 */
export interface ProofStep {
  /**
   * - `number`: the group is all the cells of one number.
   * - `at-least`: it is what two numbers share, and the first has too few other cells for its mines.
   * - `at-most`: it is what two numbers share, and the first allows no more mines.
   * - `rest`: it is a number's cells outside the group of the step before.
   * - `count`: it is every cell that none of the numbers sees, and holds the mines that they leave.
   * - `suppose`: it is one cell, taken to be a mine or safe for the sake of argument.
   * - `therefore`: the step before was a contradiction, so that cell is the opposite.
   */
  readonly rule: 'number' | 'at-least' | 'at-most' | 'rest' | 'count' | 'suppose' | 'therefore';
  readonly numbers: ProofNumber[];
  readonly cells: Point[];
  readonly atLeast: number;
  readonly atMost: number;
  /** The board's mines that are neither known nor placed by an earlier step. */
  readonly minesLeft: number;
}

/** A row of numbers that players know by name. Known mines are taken off each number first. */
export type Pattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';
