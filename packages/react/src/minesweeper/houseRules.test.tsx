import { createGame } from '@minado/core';
import { createHangman } from '@minado/core/hangman';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { Minesweeper, Sounds } from '../index.js';
import { cell, click, led, loaded, stateAt, status } from '../testing/dom.js';
import { ReplayPlayer } from './replay/index.js';
import { MinesweeperWindow } from './window/index.js';

const CROSS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const said = () =>
  screen
    .getAllByRole('status')
    .map((region) => region.textContent)
    .join('');
const outlined = () =>
  [...document.querySelectorAll('[data-neighbour]')].map(({ dataset }) => dataset.neighbour);

afterEach(() => {
  localStorage.clear();
  vi.unstubAllGlobals();
});

test('a lost life is shown and said, and only the last one ends the game', async () => {
  const onEnd = vi.fn();
  render(<Minesweeper layout={['*.*', '...', '*..']} lives={2} onEnd={onEnd} />);
  await loaded();
  click(0, 0);
  expect([said(), led('mines'), stateAt(2, 0)]).toEqual([
    'You hit a mine and lost a life. 1 life left.',
    '002',
    'covered',
  ]);
  expect(screen.getByLabelText('1 life left').querySelectorAll('[data-life="lost"]')).toHaveLength(
    1,
  );
  click(2, 0);
  expect(onEnd.mock.calls).toMatchObject([[{ status: 'lost', assisted: false, livesLeft: 0 }, {}]]);
});

test('a forced guess is forgiven, the player is told, and the game starts once', async () => {
  const onStart = vi.fn();
  render(
    <Minesweeper
      layout={['*.', '..', '..']}
      forgiving
      onStart={onStart}
      labels={{ rules: { forgiven: 'Phew' } }}
    />,
  );
  await loaded();
  click(0, 2);
  click(0, 0);
  expect(status()).toBe('playing');
  await waitFor(() => expect(status()).toBe('won'));
  expect([screen.getByText('Phew'), onStart.mock.calls.length]).toEqual([expect.anything(), 1]);
});

test('the neighbours of the cell under the pointer or the focus are outlined', async () => {
  render(<Minesweeper layout={['*..', '...']} neighbourhood={CROSS} />);
  await loaded();
  fireEvent.pointerOver(cell(1, 0));
  expect(outlined()).toEqual(['1,1', '2,0', '0,0']);
  act(() => cell(0, 1).focus());
  expect(outlined()).toEqual(['0,0', '1,1']);
});

test('onMove names the cells that changed', () => {
  const onMove = vi.fn();
  render(<Minesweeper layout={['*.*..']} onMove={onMove} />);
  click(4, 0);
  click(4, 0);
  expect(onMove.mock.calls.map((call) => call[3])).toEqual([
    [
      { x: 4, y: 0 },
      { x: 3, y: 0 },
    ],
    [],
  ]);
});

test('a stored game comes back with its rules, and not for other ones', async () => {
  const props = { layout: ['*.*', '...'], lives: 3, neighbourhood: CROSS, storageKey: 'rules' };
  const show = async (more) => {
    const view = render(<Minesweeper {...props} {...more} />);
    await loaded();
    return view;
  };
  const first = await show();
  click(0, 0);
  first.unmount();
  const second = await show();
  expect([stateAt(0, 0), screen.getByLabelText('2 lives left')]).toEqual([
    'exploded',
    expect.anything(),
  ]);
  second.unmount();
  await show({ forgiving: true });
  expect(stateAt(0, 0)).toBe('covered');
});

test('a replay shows its lives', async () => {
  const moves = [{ type: 'reveal', x: 0, y: 0, time: 0 }];
  render(<ReplayPlayer replay={{ layout: ['*.*'], lives: 4, moves }} />);
  expect(await screen.findByLabelText(/[34] lives left/)).toBeInTheDocument();
});

test("the window's Custom dialog offers the rules, and remembers them past a level", async () => {
  const onStart = vi.fn();
  render(<MinesweeperWindow onStart={onStart} />);
  const choose = async (item) => {
    await userEvent.click(screen.getByText('Game', { selector: 'button' }));
    await loaded();
    await userEvent.click(screen.getByText(item));
    await loaded();
  };
  await choose('Custom…');
  fireEvent.change(screen.getByLabelText('Lives'), { target: { value: '3' } });
  await userEvent.selectOptions(screen.getByLabelText('Numbers count'), 'knight');
  await userEvent.click(screen.getByLabelText(/^Forgive/));
  await userEvent.click(screen.getByText('OK'));
  await choose('Expert');
  await choose('Custom…');
  expect(screen.getByLabelText('Lives')).toHaveValue('3');
  await userEvent.click(screen.getByText('OK'));
  click(0, 0);
  const [state] = onStart.mock.calls[0];
  expect(state).toMatchObject({
    level: 'custom',
    lives: 3,
    forgiven: 0,
    neighbourhood: expect.arrayContaining([[1, 2]]),
  });
});

test('any game can have the sounds', () => {
  const waves = [];
  const ramp = () => ({ setValueAtTime: ramp, exponentialRampToValueAtTime: ramp });
  class Sound {
    constructor(_audio, options) {
      if (options) waves.push(options.type);
      Object.assign(this, {
        frequency: ramp(),
        gain: ramp(),
        connect: () => this,
        start() {},
        stop() {},
        resume() {},
      });
    }
  }
  for (const name of ['AudioContext', 'OscillatorNode', 'GainNode']) vi.stubGlobal(name, Sound);
  const [board, words] = [
    createGame({ layout: ['*.*'], lives: 2 }),
    createHangman({ secret: ['aa'] }),
  ];
  render([board, words].map((game, key) => <Sounds key={key} game={game} />));
  board.reveal(0, 0);
  expect(waves.splice(0)).toEqual(['square', 'sawtooth']);
  words.start();
  words.guess('a');
  expect(waves).toEqual(new Array(4).fill('triangle'));
});
