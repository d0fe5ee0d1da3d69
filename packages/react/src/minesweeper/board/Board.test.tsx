import { createGame } from '@minado/core';
import { act, createEvent, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { cell, click, movesOf, stateAt, sunkCount } from '../../testing/dom.js';
import { Board } from './Board.js';

function show(props = {}, options = { layout: ['*..', '...', '...'] }) {
  const game = createGame(options);
  render(<Board game={game} {...props} />);
  return game;
}

const finger = { pointerType: 'touch', pointerId: 7, isPrimary: true, buttons: 1 };

describe('the mouse', () => {
  test('a second button that arrives as a pointermove is still a chord', () => {
    const game = show();
    fireEvent.pointerDown(cell(1, 1), { button: 0, buttons: 1 });
    expect(sunkCount()).toBe(1);
    fireEvent.pointerMove(cell(1, 1), { button: 2, buttons: 3 });
    expect(sunkCount()).toBe(9);
    fireEvent.pointerMove(cell(1, 1), { button: 0, buttons: 2 });
    fireEvent.pointerUp(cell(1, 1), { button: 2, buttons: 0 });
    expect([movesOf(game), sunkCount()]).toEqual([['chord 1,1'], 0]);
  });

  test.each([
    ['a release that was never delivered', () => fireEvent.pointerMove(cell(1, 1), { buttons: 0 })],
    ['a cancelled pointer', () => fireEvent.pointerCancel(cell(1, 1))],
  ])('%s makes no move and leaves nothing sunk', (_, interrupt) => {
    const game = show();
    fireEvent.pointerDown(cell(1, 1), { button: 0, buttons: 1 });
    interrupt();
    fireEvent.pointerUp(cell(1, 1), { button: 0, buttons: 0 });
    expect([movesOf(game), sunkCount()]).toEqual([[], 0]);
  });

  test.each([
    ['Chrome', 0, ['contextMenu', 'pointerUp']],
    ['Safari', 0, ['contextMenu', 'pointerUp', 'click']],
    ['Firefox', 2, ['contextMenu', 'pointerUp']],
    ['Windows', 0, ['pointerUp', 'click']],
  ])('a slow Ctrl-click marks once, with the events of %s', (_, button, events) => {
    vi.useFakeTimers();
    const game = show();
    fireEvent.pointerDown(cell(1, 1), { button, buttons: 1, ctrlKey: true });
    vi.advanceTimersByTime(2000);
    for (const type of events) fireEvent[type](cell(1, 1), { button, ctrlKey: true });
    expect(movesOf(game)).toEqual(['mark 1,1']);
  });

  test.each([
    [true, 'chord 1,1'],
    [false, 'reveal 1,1'],
  ])('with clickToChord %s, a click on a number is a %s', (clickToChord, move) => {
    const game = show({ clickToChord });
    click(1, 1);
    click(1, 1);
    expect(movesOf(game)).toEqual(['reveal 1,1', move]);
  });
});

describe('a finger', () => {
  test.each([
    ['before the timer', 300],
    ['after the timer', 500],
  ])("a long press marks once when Android's menu event comes %s", (_, delay) => {
    vi.useFakeTimers();
    const game = show();
    fireEvent.pointerDown(cell(1, 1), finger);
    act(() => vi.advanceTimersByTime(delay));
    const isMenuAllowed = fireEvent.contextMenu(cell(1, 1));
    act(() => vi.advanceTimersByTime(700 - delay));
    fireEvent.pointerUp(cell(1, 1), finger);
    expect([movesOf(game), isMenuAllowed]).toEqual([['mark 1,1'], false]);
  });

  test.each([
    ['stops a glide, with no click, makes no move', false, []],
    ['the browser follows with a click is played once', true, ['reveal 1,1']],
  ])('just after a scroll, a touch that %s', (_, clicks, moves) => {
    const game = show();
    const send = (type, target, init) => {
      const event = createEvent[type](target, init);
      fireEvent(target, Object.defineProperty(event, 'timeStamp', { value: 1000 }));
    };
    send('scroll', screen.getByRole('grid').parentElement);
    send('pointerDown', cell(1, 1), finger);
    send('pointerUp', cell(1, 1), finger);
    if (clicks) send('click', cell(1, 1));
    expect(movesOf(game)).toEqual(moves);
  });

  test('in flag mode, a tap marks and a long press opens', () => {
    vi.useFakeTimers();
    const game = show({ flagMode: true });
    for (const [x, ms] of [
      [0, 50],
      [1, 700],
    ]) {
      fireEvent.pointerDown(cell(x, 0), finger);
      act(() => vi.advanceTimersByTime(ms));
      fireEvent.pointerUp(cell(x, 0), finger);
    }
    expect(movesOf(game)).toEqual(['mark 0,0', 'reveal 1,0']);
  });
});

describe('the keyboard', () => {
  const focused = () => `${document.activeElement.dataset.x},${document.activeElement.dataset.y}`;

  test.each([
    ['square', '{ArrowLeft}{ArrowUp}', '0,0'],
    ['square', '{ArrowRight}{ArrowRight}{ArrowDown}{ArrowLeft}', '1,1'],
    ['square', '{ArrowDown}{End}', '4,1'],
    ['square', '{ArrowDown}{End}{Home}', '0,1'],
    ['square', '{PageDown}', '0,10'],
    ['square', '{PageDown}{PageDown}{PageUp}', '0,4'],
    ['square', '{Control>}{End}', '4,14'],
    ['square', '{PageDown}{End}{Control>}{Home}', '0,0'],
    ['torus', '{ArrowLeft}{ArrowUp}', '4,14'],
  ])('on a %s board, %s goes to %s', async (topology, keys, expected) => {
    show({}, { width: 5, height: 15, topology });
    await userEvent.keyboard(`{Tab}${keys}`);
    expect([focused(), document.querySelectorAll('[tabindex="0"]').length]).toEqual([expected, 1]);
  });

  test('keys mark, reveal and chord, but not with a modifier or by repeating', async () => {
    const game = show({}, { layout: ['*...', '...*'] });
    await userEvent.keyboard('{Tab}{f>3/}{Control>}f{/Control}{ArrowRight}{Enter}c ');
    expect(movesOf(game)).toEqual(['mark 0,0', 'reveal 1,0', 'chord 1,0', 'chord 1,0']);
  });

  test('F marks on a Cyrillic layout too', () => {
    const game = show();
    fireEvent.keyDown(cell(2, 2), { key: 'а', code: 'KeyF' });
    expect(movesOf(game)).toEqual(['mark 2,2']);
  });

  test('the start cell is marked, and is the tab stop', async () => {
    show({}, { layout: ['*..'], start: { x: 2, y: 0 } });
    await userEvent.tab();
    expect(screen.getByRole('gridcell', { name: 'Covered, start here' })).toHaveFocus();
  });
});

describe('a screen reader', () => {
  test('finds text and a name in every cell', () => {
    const game = show({}, { layout: ['..*.*.*..'] });
    act(() => {
      for (const x of [2, 3, 5, 5]) game.mark(x, 0);
      game.reveal(0, 0);
      game.reveal(4, 0);
    });
    const cells = screen.getAllByRole('gridcell');
    expect(cells.every((element) => element.textContent !== '')).toBe(true);
    expect(cells.map((element) => element.ariaLabel ?? element.textContent).join()).toBe(
      'Empty,1 mine nearby,Flag,Wrong flag,Exploded mine,Question mark,Mine,Covered,Covered',
    );
  });

  test('plays with a bare click and a bare context menu', () => {
    show();
    fireEvent.click(cell(1, 1));
    fireEvent.contextMenu(cell(0, 0));
    expect([stateAt(1, 1), stateAt(0, 0)]).toEqual(['1', 'flag']);
  });

  test('hears what each move did', () => {
    const game = show({}, { layout: ['..*.*.'], now: () => 0 });
    const steps = [
      ['reveal', 0],
      ['reveal', 3],
      ['mark', 2],
      ['reveal', 4],
      ['undo'],
      ['reveal', 5],
      ['restart'],
    ];
    const heard = steps.map(([move, x]) => {
      act(() => game[move](x, 0));
      return screen.getByRole('status').textContent;
    });
    expect(heard).toEqual([
      'Opened 2 cells',
      '2 mines nearby',
      'Flag. Mines left: 1',
      'You hit a mine and lost',
      'Move undone',
      'You won in 1 second',
      'New game',
    ]);
  });
});

test("after a test's full click on one cell, its bare contextmenu flags another", async () => {
  const game = createGame({ layout: ['*.*', '...'] });
  render(<Board game={game} />);
  await userEvent.click(cell(1, 0));
  fireEvent.contextMenu(cell(2, 0));
  expect([game.cellAt(1, 0), game.cellAt(2, 0)]).toEqual([2, 'flag']);
});
