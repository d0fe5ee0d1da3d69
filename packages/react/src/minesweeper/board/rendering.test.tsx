import { createGame } from '@minado/core';
import { act, render } from '@testing-library/react';
import { Activity } from 'react';
import { expect, test, vi } from 'vitest';
import { click, led } from '../../testing/dom.js';
import { Minesweeper } from '../Minesweeper.js';

const drawn = vi.hoisted(() => []);

// Whatever renders must make elements, so watching the JSX runtime shows every render.
vi.mock('react/jsx-dev-runtime', async (importOriginal) => {
  const runtime = await importOriginal();
  return {
    ...runtime,
    jsxDEV(type, props, ...rest) {
      drawn.push(props);
      return runtime.jsxDEV(type, props, ...rest);
    },
  };
});

function drawnBy(action) {
  drawn.length = 0;
  act(action);
  return [...drawn];
}

const cellsIn = (elements) =>
  elements
    .filter(({ role }) => role === 'gridcell')
    .map((cell) => `${cell['data-x']},${cell['data-y']}`);

const layout = ['..*..', '..*..', '***..'];

test('a move touches only the cells that it changed', () => {
  const game = createGame({ layout });
  const { getByRole } = render(<Minesweeper game={game} />);
  const observer = new MutationObserver(() => {});
  observer.observe(getByRole('grid'), { subtree: true, attributes: true, childList: true });
  const touchedBy = (move) => {
    act(move);
    return [
      ...new Set(
        observer.takeRecords().map(({ target }) => `${target.dataset.x},${target.dataset.y}`),
      ),
    ].sort();
  };
  expect(touchedBy(() => game.reveal(0, 0))).toEqual(['0,0', '0,1', '1,0', '1,1']);
  expect(touchedBy(() => game.mark(2, 1))).toEqual(['2,1']);
  expect(touchedBy(() => game.reveal(0, 0))).toEqual([]);
});

test.each(['square', 'hex'])(
  'on a %s board, the painter and React make the same cells',
  (topology) => {
    const game = createGame({ layout, topology, start: { x: 0, y: 0 } });
    const keepArt = () => undefined;
    const boards = (locale) => (
      <>
        <Minesweeper game={game} locale={locale} />
        <Minesweeper game={game} locale={locale} renderCell={keepArt} />
      </>
    );
    const { container, rerender } = render(boards('en'));
    const steps = [
      () => {},
      () => game.reveal(0, 0),
      () => game.mark(4, 2),
      game.pause,
      game.resume,
      () => rerender(boards('pt-BR')),
      () => game.reveal(2, 0),
      game.undo,
      game.restart,
    ];
    for (const step of steps) {
      act(step);
      const [painted, rendered] = container.querySelectorAll('[role="grid"]');
      expect([...painted.children].map((row, y) => row.isEqualNode(rendered.children[y]))).toEqual([
        true,
        true,
        true,
      ]);
    }
  },
);

test('a tick of the clock renders only its display', () => {
  vi.useFakeTimers();
  render(<Minesweeper layout={layout} />);
  click(0, 0);
  const elements = drawnBy(() => vi.advanceTimersByTime(1000));
  const kinds = elements.map((props) => props.kind ?? props['data-led'] ?? props['data-digit']);
  expect([led('time'), kinds.sort()]).toEqual(['002', ['0', '0', '2', 'time']]);
});

test('a parent that renders again with equal inline props renders no cell', () => {
  const game = () => (
    <Minesweeper
      layout={[...layout]}
      icons={{ mine: 'M' }}
      theme={{ base: 'dark' }}
      labels={{ number: (n) => `${n}` }}
    />
  );
  const { rerender } = render(game());
  expect(cellsIn(drawnBy(() => rerender(game())))).toEqual([]);
});

test('a custom cell is drawn again only when it changes', () => {
  const game = createGame({ layout });
  const renderCell = vi.fn(({ state }) => (state === 'flag' ? <i>{state}</i> : undefined));
  const { container } = render(<Minesweeper game={game} renderCell={renderCell} />);
  expect(container.querySelector('[data-custom]')).toBeNull();
  renderCell.mockClear();
  act(() => game.mark(4, 2));
  expect(renderCell.mock.calls).toEqual([
    [{ x: 4, y: 2, state: 'flag', pressed: false, start: false }],
  ]);
  expect(container.querySelector('[data-state="flag"] i').textContent).toBe('flag');
});

test('a board that was hidden shows the moves that were made meanwhile', () => {
  const game = createGame({ layout: ['*.*', '...'] });
  const board = <Minesweeper game={game} />;
  const { container, rerender } = render(<Activity mode="visible">{board}</Activity>);
  rerender(<Activity mode="hidden">{board}</Activity>);
  act(() => game.reveal(1, 0));
  rerender(<Activity mode="visible">{board}</Activity>);
  expect(container.querySelector('[data-x="1"][data-y="0"]').dataset.state).toBe('2');
});
