import { createGame } from '@minado/core';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Diagram, Minesweeper } from '../index.js';
import { cell, click, stateAt, status } from '../testing/dom.js';

const RING = ['_._.', '____', '.__.', '_..*'];
const places = () =>
  screen.getAllByRole('gridcell').map(({ dataset }) => `${dataset.x}${dataset.y}`);

test.each([
  ['painted', {}],
  ['rendered', { renderCell: () => undefined }],
])('a %s shape has only its own cells, and the arrows reach them all', (_, props) => {
  render(<Minesweeper layout={RING} {...props} />);
  expect([places(), screen.getAllByRole('row').length]).toEqual([
    ['10', '30', '02', '32', '13', '23', '33'],
    3,
  ]);
  act(() => document.querySelector('[role="gridcell"][tabindex="0"]').focus());
  const keys = [
    'ArrowRight',
    'ArrowDown',
    'ArrowLeft',
    'ArrowDown',
    'ArrowDown',
    'End',
    'PageUp',
    'Home',
  ];
  const visited = keys.map((key) => {
    fireEvent.keyDown(document.activeElement, { key });
    return `${document.activeElement.dataset.x}${document.activeElement.dataset.y}`;
  });
  expect(visited).toEqual(['30', '32', '02', '13', '13', '33', '30', '10']);
});

test('a board follows a change of shape at the same size', () => {
  const { rerender } = render(<Minesweeper shape={['_..', '...']} mines={1} />);
  rerender(<Minesweeper shape={['...', '.._']} mines={1} />);
  expect(places()).toEqual(['00', '10', '20', '01', '11']);
  rerender(<Minesweeper width={3} height={2} mines={1} />);
  expect(places()).toHaveLength(6);
});

test('a position shows at once, starts with its first move, and comes back with the face', () => {
  const onStart = vi.fn();
  render(<Minesweeper layout={['*...', '...*']} position={['F1..', '.1..']} onStart={onStart} />);
  expect([stateAt(0, 0), stateAt(1, 0), status()]).toEqual(['flag', '1', 'ready']);
  click(2, 0);
  expect([stateAt(2, 0), status(), onStart.mock.calls.length]).toEqual(['1', 'playing', 1]);
  fireEvent.click(screen.getByRole('button', { name: 'New game' }));
  expect([stateAt(0, 0), stateAt(2, 0), status()]).toEqual(['flag', 'covered', 'ready']);
});

test('a read-only game takes no move from the player, and still shows those of its host', () => {
  const game = createGame({ layout: ['*.*', '...'] });
  render(<Minesweeper game={game} readOnly />);
  act(() => game.reveal(1, 0));
  click(1, 1);
  fireEvent.contextMenu(cell(0, 0));
  for (const key of ['Enter', 'f', 'F2']) fireEvent.keyDown(cell(0, 1), { key });
  fireEvent.click(screen.getByRole('button', { name: 'New game' }));
  expect([game.moves().length, stateAt(1, 0)]).toEqual([1, '2']);
  expect(screen.getByRole('grid')).toHaveAttribute('aria-readonly', 'true');
});

test('a server draws a diagram with its highlights, and describes every cell', () => {
  const diagram = <Diagram rows={['.F1', '_*0']} highlights={[{ x: 0, y: 0, color: 'teal' }]} />;
  const box = document.body.appendChild(document.createElement('div'));
  box.innerHTML = renderToString(diagram);
  expect(screen.getByRole('img')).toHaveAccessibleName(
    'A Minesweeper position with 3 columns and 2 rows. Row 1: covered (highlighted), flag, 1. Row 2: no cell, mine, empty.',
  );
  expect([stateAt(1, 0), stateAt(1, 1), cell(0, 1)]).toEqual(['flag', 'mine', null]);
  expect(box.querySelector('[data-highlight="0,0"]').style.color).toBe('teal');
  box.remove();
});

test.each([
  [() => <Diagram rows={['.x']} />, 'Cell (1, 0) of rows'],
  [() => <Diagram rows={['..', '.']} />, 'rows[1]'],
  [() => <Diagram rows={['._']} highlights={[{ x: 1, y: 0 }]} />, 'highlights[0] must be a cell'],
  [
    () => <Diagram rows={['..']} highlights={[{ x: 0, y: 0, color: 'red;top:0' }]} />,
    'a CSS colour',
  ],
  [() => <Minesweeper difficulty="expert" />, 'difficulty must be'],
])('bad props %# are refused by name', (element, message) => {
  expect(() => renderToString(element())).toThrow(message);
});

test('a kept shape follows another tab, and highlights off the board are left out', async () => {
  const game = (
    <Minesweeper
      layout={RING}
      storageKey="ring"
      highlights={[
        { x: 1, y: 0 },
        { x: 9, y: 9 },
      ]}
    />
  );
  const [here, there] = [render(game).container, render(game).container];
  click(3, 2, here);
  await waitFor(() => expect(stateAt(3, 2, there)).toBe('1'));
  click(2, 3, there);
  await waitFor(() => expect(stateAt(2, 3, here)).toBe('1'));
  await waitFor(() => expect(here.querySelectorAll('[data-highlight]')).toHaveLength(1));
});
