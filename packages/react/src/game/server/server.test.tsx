import { createReferee, memoryStore, Refusal } from '@minado/core/referee';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, test, vi } from 'vitest';
import { Hangman } from '../../hangman/index.js';
import { Minesweeper } from '../../index.js';
import { Mastermind } from '../../mastermind/index.js';
import { MinesweeperWindow } from '../../minesweeper/window/index.js';
import { cell, click, loaded, stateAt, status, sunkCount } from '../../testing/dom.js';

const BOARD = { game: 'minesweeper', options: { layout: ['.*.*.'] } };

beforeEach(() => localStorage.clear());

function serverOf(setup) {
  const begin = vi.fn(() => setup);
  const onEnd = ({ state }) => (state.status === 'won' ? { coupon: 'A1' } : undefined);
  const referee = createReferee({ store: memoryStore(), begin, onEnd });
  const line = { gate: undefined };
  async function fetch(_url, { signal, ...init }) {
    await line.gate;
    return referee.fetch(new Request('http://host.test', init));
  }
  const hold = () => {
    let open = () => {};
    line.gate = new Promise((resolve) => (open = resolve));
    return () => act(open);
  };
  return { server: { url: '/game', fetch }, begin, hold };
}

async function cells(count) {
  await loaded();
  await waitFor(() => expect(screen.getAllByRole('gridcell')).toHaveLength(count));
}

test.each([Minesweeper, MinesweeperWindow])(
  'component %# plays on a server, and gets its prize again after a reload',
  async (Game) => {
    const { server, begin, hold } = serverOf(BOARD);
    const [onResult, onEnd] = [vi.fn(), vi.fn()];
    const page = (
      <StrictMode>
        <Game {...{ server, onResult, onEnd }} storageKey="promo" />
      </StrictMode>
    );
    const { unmount } = render(page);
    await cells(5);
    const release = hold();
    click(0, 0);
    click(2, 0);
    fireEvent.keyDown(cell(1, 0), { key: 'f' });
    expect([sunkCount(), stateAt(1, 0)]).toEqual([2, 'flag']);
    await release();
    await waitFor(() => expect([sunkCount(), stateAt(2, 0)]).toEqual([0, '2']));
    click(4, 0);
    await waitFor(() => expect(onResult.mock.calls).toEqual([[{ coupon: 'A1' }]]));

    unmount();
    render(page);
    await waitFor(() => expect(onResult).toHaveBeenCalledTimes(2));
    expect([status(), onEnd.mock.calls.length, begin.mock.calls.length]).toEqual(['won', 1, 1]);
    expect(Object.keys(localStorage).filter((key) => /^promo$|:server/.test(key))).toEqual([
      'promo:server',
    ]);
  },
);

test.each([
  ['the first answer', loaded],
  ['its code has loaded', undefined],
])('a click before %s is kept, and no local game is ever dealt', async (_moment, wait) => {
  const { server, hold } = serverOf({ game: 'minesweeper' });
  const release = hold();
  render(<Minesweeper server={server} />);
  if (wait) await wait();
  click(4, 4);
  await loaded();
  expect([status(), sunkCount()]).toEqual(['ready', 1]);
  await release();
  await waitFor(() => expect(stateAt(4, 4)).toMatch(/\d/));
  expect(renderToString(<Minesweeper server="/game" />).match(/gridcell"/g)).toHaveLength(81);
});

test("a refusal is shown as text in the player's language, and the face asks again", async () => {
  const { server, begin } = serverOf(BOARD);
  begin.mockRejectedValueOnce(new Refusal('<b>One</b> a day.', 'played'));
  const { rerender } = render(<Minesweeper server={server} />);
  await screen.findByText('<b>One</b> a day.');
  const refused = (_reason, code) => `Recusado: ${code}`;
  rerender(<Minesweeper server={server} labels={{ server: { refused } }} />);
  screen.getByText('Recusado: played');
  fireEvent.click(screen.getByRole('button', { name: 'New game' }));
  await cells(5);
  expect(screen.queryByText(/Recusado/)).toBeNull();
});

test('a referee of another game is named', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  render(<Hangman server={serverOf(BOARD).server} />);
  await screen.findByText(/a referee that deals hangman/);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('Hangman plays on a server', async () => {
  const onResult = vi.fn();
  const { server } = serverOf({ game: 'hangman', options: { secret: ['owl'] } });
  render(<Hangman {...{ server, onResult }} />);
  await loaded();
  await userEvent.click(screen.getByRole('button', { name: 'Start' }));
  await waitFor(() => expect(status()).toBe('playing'));
  await userEvent.keyboard('7');
  screen.getByRole('alert');
  await userEvent.keyboard('owl');
  await waitFor(() => expect(onResult).toHaveBeenCalledWith({ coupon: 'A1' }));
});

test('Mastermind takes the next guess while one is on its way, and offers no hint', async () => {
  const onResult = vi.fn();
  const { server, hold, begin } = serverOf({ game: 'mastermind', options: { code: '1234' } });
  render(<Mastermind {...{ server, onResult }} />);
  await waitFor(() => expect(begin).toHaveBeenCalled());
  await userEvent.click(screen.getByRole('textbox'));
  const release = hold();
  await userEvent.keyboard('1111{Enter}12');
  await release();
  await waitFor(() => expect(status()).toBe('playing'));
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull();
  await userEvent.keyboard('34{Enter}');
  await waitFor(() => expect(onResult).toHaveBeenCalledWith({ coupon: 'A1' }));
});
