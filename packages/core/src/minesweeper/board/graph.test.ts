import { expect, test } from 'vitest';
import { createGame } from '../game.js';
import { touches } from '../testing/naive.js';
import { Graph } from './graph.js';

test.each([
  ['square', 0, 0, '1,0 0,1 1,1'],
  ['torus', 0, 0, '3,3 0,3 1,3 3,0 1,0 3,1 0,1 1,1'],
  ['hex', 1, 1, '1,0 2,0 0,1 2,1 1,2 2,2'],
  ['hex', 1, 2, '0,1 1,1 0,2 2,2 0,3 1,3'],
])('on a 4×4 %s board, (%i, %i) touches %s', (topology, x, y, expected) => {
  const neighbours = createGame({ width: 4, height: 4, topology }).neighbours(x, y);
  expect(neighbours.map((cell) => `${cell.x},${cell.y}`).join(' ')).toBe(expected);
});

test.each(['square', 'torus', 'hex'])('%s edges join exactly the cells that touch', (topology) => {
  const sides = topology === 'torus' ? [3, 4, 5] : [1, 2, 3, 4, 5];
  for (const [width, height] of sides.flatMap((w) => sides.map((h) => [w, h]))) {
    const graph = new Graph(width, height, topology);
    const cells = Array.from({ length: graph.size }, (_, cell) => cell);
    for (const cell of cells) {
      expect(graph.neighbours(cell).sort((a, b) => a - b)).toEqual(
        cells.filter((other) => touches({ width, height, topology }, cell, other)),
      );
    }
  }
});
