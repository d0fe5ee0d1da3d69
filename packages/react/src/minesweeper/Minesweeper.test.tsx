import { createGame } from '@minado/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef, StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { cell, click, led, loaded, mood, setPageHidden, stateAt, status } from '../testing/dom.js';
import { Minesweeper } from './Minesweeper.js';

const layout = ['.*.*.'];
const win = () => [0, 2, 4].map((x) => click(x, 0));

describe('playing', () => {
  test('with no props it is a beginner game', () => {
    render(<Minesweeper />);
    expect(screen.getAllByRole('gridcell', { name: 'Covered' })).toHaveLength(81);
    expect([status(), mood(), led('mines'), led('time')]).toEqual(['ready', 'happy', '010', '000']);
  });

  test('a win, a restart by the face, a loss, and a restart by F2', async () => {
    render(<Minesweeper layout={layout} />);
    win();
    expect([status(), mood(), led('mines'), stateAt(1, 0)]).toEqual(['won', 'cool', '000', 'flag']);
    await userEvent.click(screen.getByRole('button', { name: 'New game' }));
    click(1, 0);
    expect([status(), mood(), stateAt(1, 0), stateAt(3, 0)]).toEqual([
      'lost',
      'dead',
      'exploded',
      'mine',
    ]);
    fireEvent.keyDown(document.body, { key: 'F2' });
    expect(status()).toBe('lost');
    fireEvent.keyDown(cell(0, 0), { key: 'F2' });
    expect(status()).toBe('ready');
  });

  test('the clock shows 001 at the first reveal, follows real time, and stops at 999', () => {
    vi.useFakeTimers();
    render(<Minesweeper layout={layout} />);
    click(0, 0);
    const readings = [0, 999, 1, 2_000_000].map((ms) => {
      act(() => vi.advanceTimersByTime(ms));
      return led('time');
    });
    expect(readings).toEqual(['001', '001', '002', '999']);
  });

  test.each([
    [true, 10_000, 'covered'],
    [false, 70_000, '1'],
  ])(
    'with pauseWhenHidden %s, a hidden minute leaves %i ms',
    async (pauseWhenHidden, elapsed, shown) => {
      const game = createGame({ layout, now: () => performance.now() });
      render(<Minesweeper game={game} pauseWhenHidden={pauseWhenHidden} />);
      await loaded();
      vi.useFakeTimers();
      click(0, 0);
      act(() => vi.advanceTimersByTime(5000));
      setPageHidden(true);
      act(() => vi.advanceTimersByTime(60_000));
      expect(stateAt(0, 0)).toBe(shown);
      setPageHidden(false);
      act(() => vi.advanceTimersByTime(5000));
      expect([game.elapsed(), Number(led('time')), stateAt(0, 0)]).toEqual([
        elapsed,
        elapsed / 1000 + 1,
        '1',
      ]);
    },
  );

  test("the host's own pause outlasts a hidden page, and the player can resume it", async () => {
    const game = createGame({ layout });
    render(<Minesweeper game={game} pauseWhenHidden />);
    await loaded();
    click(0, 0);
    act(game.pause);
    setPageHidden(true);
    setPageHidden(false);
    await userEvent.click(screen.getByRole('button', { name: 'Resume' }));
    expect(stateAt(0, 0)).toBe('1');
    expect(cell(0, 0)).toHaveFocus();
  });

  test('a failed deal is shown, its cause logged, and the next click tries again', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const deal = vi.fn(async () => ({ layout })).mockRejectedValueOnce(new Error('offline'));
    render(<Minesweeper width={5} height={1} mines={2} deal={deal} />);
    click(0, 0);
    expect(status()).toBe('dealing');
    expect(await screen.findByRole('alert')).toHaveTextContent('could not be dealt');
    expect(logged.mock.calls.map(([error]) => error.cause.message)).toEqual(['offline']);
    await act(async () => click(0, 0));
    expect([status(), screen.queryByRole('alert')]).toEqual(['playing', null]);
  });

  test('two boards never affect each other', () => {
    const [first, second] = [0, 1].map(() => render(<Minesweeper layout={layout} />).container);
    const untouched = second.innerHTML;
    click(0, 0, first);
    fireEvent.pointerDown(cell(2, 0, first), { button: 0, buttons: 1 });
    fireEvent.pointerUp(cell(2, 0, second), { button: 0, buttons: 0 });
    expect([stateAt(0, 0, first), stateAt(2, 0, first)]).toEqual(['1', 'covered']);
    expect(second.innerHTML).toBe(untouched);
  });

  test('the markup is the same wherever the unseen mines lie', () => {
    const [first, second] = [['.*.*..'], ['.*...*']].map((rows) => {
      const { container } = render(<Minesweeper layout={rows} />);
      click(0, 0, container);
      return container.querySelector('[role="row"]').outerHTML;
    });
    expect(first).toBe(second);
  });
});

describe('props', () => {
  test('equal options and new callbacks keep the game; a changed option starts another', () => {
    const game = (props) => (
      <Minesweeper layout={[...layout]} now={() => 0} onEnd={() => {}} {...props} />
    );
    const { rerender } = render(game());
    click(0, 0);
    rerender(
      game({ theme: 'dark', scale: 2, locale: 'pt-BR', topology: 'square', questionMarks: false }),
    );
    expect(stateAt(0, 0)).toBe('1');
    rerender(game({ layout: ['..*'] }));
    expect([status(), screen.getAllByRole('gridcell').length]).toEqual(['ready', 3]);
    click(0, 0);
    expect(status()).toBe('won');
  });

  test('a size overrides the level', () => {
    render(<Minesweeper level="expert" height={4} />);
    expect([document.querySelectorAll('[data-state]').length, led('mines')]).toEqual([120, '099']);
  });

  test('ref, className, style and other attributes reach the root', () => {
    const ref = createRef();
    render(<Minesweeper ref={ref} className="mine" style={{ margin: 4 }} id="game" />);
    expect(ref.current).toBe(document.querySelector('#game.mine[data-minado="minesweeper"]'));
    expect(ref.current.style.margin).toBe('4px');
  });

  test('the locale sets every label, and labels replace some', () => {
    render(
      <Minesweeper
        layout={layout}
        locale="pt-BR"
        labels={{ covered: '<b>?</b>', flag: undefined }}
      />,
    );
    click(0, 0);
    fireEvent.keyDown(cell(1, 0), { key: 'f' });
    expect(screen.getByRole('group', { name: 'Campo Minado' })).toHaveAttribute('lang', 'pt-BR');
    expect([0, 1, 2].map((x) => cell(x, 0).ariaLabel ?? cell(x, 0).textContent)).toEqual([
      '1 mina ao redor',
      'Bandeira',
      '<b>?</b>',
    ]);
    expect(document.querySelector('b')).toBeNull();
  });

  test.each([
    [
      { level: 'hard' },
      /level must be one of "beginner", "intermediate", "expert", but got "hard"/,
    ],
    [{ width: 2.5 }, /width must be a whole number/],
    [{ locale: 'en_US' }, /locale must be a language tag .* got "en_US"/],
    [{ theme: { covered: 'url(a)' } }, /theme.covered must be a CSS colour/],
    [{ theme: { covered: 7 } }, /theme.covered must be a CSS colour, but got 7/],
    [{ theme: { light: 'modern', dark: 'night' } }, /theme.dark must be one of/],
    [{ icons: { bomb: 'x' } }, /key of icons .* got "bomb"/],
    [{ viewSize: { width: 5 } }, /viewSize must be .* got {"width":5}/],
    [{ game: {} }, /game must be a game, or a view/],
    [{ labels: { number: 'x' } }, /labels.number must be a function, but got "x"/],
    [{ scale: 0 }, /scale must be a number above 0.* got 0/],
    [{ theme: 'toString' }, /theme must be one of "classic".* got "toString"/],
    [{ theme: { covered: 'red;}' } }, /theme.covered must be a CSS colour/],
    [{ theme: { colour: '#fff' } }, /key of theme .* got "colour"/],
    [{ theme: { numbers: ['#fff'] } }, /a list of 8 colours/],
  ])('%j is a clear error', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Minesweeper {...props} />)).toThrow(message);
  });
});

describe('callbacks', () => {
  test('in StrictMode each fires once, and unmounting leaves no timer or listener', () => {
    vi.useFakeTimers();
    const listeners = new Set();
    vi.spyOn(document, 'addEventListener').mockImplementation((type, listener) => {
      if (type !== 'selectionchange') listeners.add(listener);
    });
    vi.spyOn(document, 'removeEventListener').mockImplementation((_, listener) =>
      listeners.delete(listener),
    );
    const callbacks = { onStart: vi.fn(), onMove: vi.fn(), onEnd: vi.fn() };
    const { unmount } = render(<Minesweeper layout={layout} pauseWhenHidden {...callbacks} />, {
      wrapper: StrictMode,
    });

    click(0, 0);
    act(() => vi.advanceTimersByTime(1234));
    click(2, 0);
    click(4, 0);
    expect(Object.values(callbacks).map((callback) => callback.mock.calls.length)).toEqual([
      1, 3, 1,
    ]);
    expect(callbacks.onEnd.mock.lastCall[0]).toMatchObject({
      status: 'won',
      elapsed: 1234,
      assisted: false,
    });

    fireEvent.keyDown(cell(0, 0), { key: 'F2' });
    click(0, 0);
    fireEvent.pointerDown(cell(2, 0), { pointerType: 'touch', isPrimary: true });
    expect([vi.getTimerCount(), listeners.size > 0]).toEqual([2, true]);
    unmount();
    expect([vi.getTimerCount(), listeners.size]).toEqual([0, 0]);
  });

  test('the click that ends a game is not played again on the board that replaces it', () => {
    const onMove = vi.fn();
    const { rerender } = render(<Minesweeper layout={['*.']} onMove={onMove} />);
    fireEvent.pointerDown(cell(0, 0), { button: 0, buttons: 1 });
    fireEvent.pointerUp(cell(0, 0), { button: 0, buttons: 0 });
    rerender(<Minesweeper layout={['*..']} onMove={onMove} />);
    fireEvent.click(cell(0, 0), { detail: 1 });
    expect([status(), onMove.mock.calls.length]).toEqual(['ready', 1]);
  });

  test('unmounting aborts a pending deal', async () => {
    const deal = vi.fn(() => new Promise(() => {}));
    const { unmount } = render(<Minesweeper deal={deal} />);
    click(0, 0);
    await act(async () => unmount());
    expect(deal.mock.lastCall[0].signal.aborted).toBe(true);
  });

  test('a throwing callback is logged and stops nothing, and the latest one is called', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const fail = () => {
      throw new Error('host bug');
    };
    const [stale, fresh] = [vi.fn(), vi.fn()];
    const { rerender } = render(<Minesweeper layout={layout} onEnd={stale} />);
    rerender(<Minesweeper layout={layout} onStart={fail} onMove={fail} onEnd={fresh} />);
    win();
    expect([status(), stale.mock.calls.length, fresh.mock.calls.length]).toEqual(['won', 0, 1]);
    expect(logged).toHaveBeenCalledTimes(4);
  });

  test('onEnd reports each ending, and may itself undo the loss', () => {
    const endings = [];
    const onEnd = (result, game) => {
      endings.push([result.status, result.assisted]);
      game.undo();
    };
    const onStart = vi.fn();
    render(<Minesweeper layout={layout} onStart={onStart} onEnd={onEnd} />);
    click(1, 0);
    win();
    expect(endings).toEqual([
      ['lost', false],
      ['won', true],
    ]);
    expect(onStart).toHaveBeenCalledOnce();
  });
});
