import { createGame } from '@minado/core';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { cell, click, stateAt, status } from '../../testing/dom.js';
import { stubWorkers } from '../../testing/workers.js';
import { runJob } from './jobs.js';

const marked = (role) => document.querySelectorAll(`[data-hint="${role}"]`).length;
const askForHint = async () =>
  fireEvent.click(await screen.findByRole('button', { name: /Hint|Dica/ }));
const caption = (text) => screen.findByText(text);

/** The library as a new page has it, with no solver loaded and no worker tried. */
function loadLibrary() {
  vi.resetModules();
  return import('../../index.js');
}

afterEach(() => vi.unstubAllGlobals());

describe('with no workers', () => {
  test('a hint is highlighted and explained, marks the game as assisted, and goes with the next move', async () => {
    const { Minesweeper } = await loadLibrary();
    const game = createGame({ layout: ['.*.*..*.'] });
    render(<Minesweeper game={game} hints locale="pt-BR" />);
    await askForHint();
    await caption('Abra qualquer casa para começar.');
    click(0, 0);
    expect(game.getState().assisted).toBe(false);

    fireEvent.keyDown(cell(0, 0), { key: 'h' });
    await caption(
      'Marque esta casa. Este 1 precisa de 1 mina e só tem 1 casa coberta, então ela é uma mina.',
    );
    expect([marked('target'), marked('number'), game.getState().assisted]).toEqual([1, 1, true]);
    await waitFor(() => expect(cell(1, 0)).toHaveFocus());
    fireEvent.click(screen.getByRole('button', { name: 'Fechar a dica' }));
    expect([marked('target'), screen.queryByRole('alert'), game.moves().length]).toEqual([
      1,
      null,
      2,
    ]);
    fireEvent.keyDown(cell(1, 0), { key: 'f' });
    expect([marked('target'), screen.queryByRole('alert')]).toEqual([0, null]);
  });

  test.each([
    [
      ['.**.*', '12221'],
      [
        'Flag this cell. It is the 1-2 pattern. This 1 needs 1 mine, so at most 1 can be in the 2 cells that it shares with the 2.',
        'This 2 needs 2 mines, so its other cell is a mine.',
      ],
      [2, 1],
      { x: 2, y: 0 },
    ],
    [
      ['*.....*', '1.....2', '.....*.'],
      [
        'Open this cell. The board has 3 mines. The outlined numbers share no cell, and need 1 + 2 = 3. That leaves no mine for any other cell.',
      ],
      [9],
      { x: 3, y: 1 },
    ],
    [
      ['221112**', 'FF12F4..', '3313F*.*', 'F102F3..', '22012...', 'F1001*..'],
      [
        'Open this cell. To see why, suppose that it were a mine.',
        'Then this 3 already touches 3 mines, so its other cells are safe.',
        'Then this 4 needs 2 more mines and has just 2 covered cells left, so each is a mine.',
        'Then this 2 would touch 3 mines, which is too many.',
        'That cannot be, so the cell is safe.',
      ],
      [1, 4, 2, 0, 1],
      { x: 6, y: 3 },
    ],
  ])(
    'the proof for %j is told a step at a time, each with its cells',
    async (position, texts, groups, about) => {
      const { Board, useHint } = await loadLibrary();
      const layout = position.map((row) => row.replace(/\d/g, '.').replaceAll('F', '*'));
      const game = createGame({ layout, position });
      render(<Board game={game} />);
      const { result } = renderHook(() => useHint(game));
      act(() => result.current.explain(about));
      await caption(texts[0]);
      for (const [step, text] of texts.entries()) {
        if (step > 0) fireEvent.click(screen.getByRole('button', { name: 'Next' }));
        expect([screen.getByRole('alert').textContent, marked('group')]).toEqual([
          text,
          groups[step],
        ]);
      }
    },
  );

  test("a mistake in the solver's labels is logged, and the game goes on", async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { Minesweeper } = await loadLibrary();
    render(<Minesweeper hints labels={{ hints: { thinkng: '…' } }} />);
    await askForHint();
    await caption('Open any cell to begin.');
    expect(String(logged.mock.calls[0])).toContain('thinkng');
  });

  test('a difficulty reaches the deal, and turns no-guess on', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { Minesweeper } = await loadLibrary();
    render(<Minesweeper mines={1} difficulty="hard" />);
    click(4, 4);
    await screen.findByRole('alert');
    expect(logged.mock.calls[0][0].message).toContain('Found no hard 9×9 board');
  });

  test('a 50/50 is called a guess, with a wrong flag too', async () => {
    const { Minesweeper } = await loadLibrary();
    const game = createGame({ layout: ['*..', '...'] });
    render(<Minesweeper game={game} hints probabilities />);
    click(2, 0);
    for (const chances of ['50,50', '50']) {
      await askForHint();
      await caption('Nothing is certain. This is the best guess: 50% safe.');
      const shown = () =>
        [...document.querySelectorAll('[data-probability]')].map((mark) => mark.textContent);
      await waitFor(() => expect(shown().join()).toBe(chances));
      act(() => game.mark(0, 1));
    }
  });

  test('a guess on a flagged cell says to remove the flag', async () => {
    const { Minesweeper } = await loadLibrary();
    const game = createGame({ layout: ['*..', '...'] });
    for (const y of [0, 1]) game.mark(0, y);
    game.reveal(2, 0);
    render(<Minesweeper game={game} hints />);
    await askForHint();
    expect(await caption(/50% safe/)).toHaveTextContent('Remove its flag first.');
  });

  test('a hint asked for before a restart does not assist the next game', async () => {
    const { Minesweeper } = await loadLibrary();
    const game = createGame({ layout: ['.*.'] });
    render(<Minesweeper game={game} hints />);
    click(0, 0);
    await askForHint();
    act(game.restart);
    click(0, 0);
    await act(() => import('./client.js').then(vi.dynamicImportSettled));
    expect([game.getState().assisted, screen.queryByRole('alert')]).toEqual([false, null]);
  });

  test('a solver that fails to load is reported, and is no help', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    vi.doMock('./loading.js', async (importOriginal) => ({
      ...(await importOriginal()),
      loadSolver: () => Promise.reject(new Error('offline')),
    }));
    const { Minesweeper } = await loadLibrary();
    vi.doUnmock('./loading.js');
    const game = createGame({ layout: ['.*.'] });
    render(<Minesweeper game={game} hints />);
    click(0, 0);
    await askForHint();
    await caption('The hint could not be loaded. Try again.');
    expect(game.getState().assisted).toBe(false);
  });

  test('the solver clears a no-guess board', async () => {
    const { noGuessDeal, useAutoplay } = await loadLibrary();
    const game = createGame({ width: 6, height: 6, mines: 7, seed: 1, deal: noGuessDeal });
    game.mark(0, 0);
    renderHook(() => useAutoplay(game));
    await waitFor(() => expect(game.getState()).toMatchObject({ status: 'won', assisted: true }));
  });

  test('an impossible no-guess board is reported, and nothing is dealt', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { Minesweeper } = await loadLibrary();
    render(<Minesweeper width={2} height={2} mines={1} noGuess />);
    click(0, 0);
    await caption(
      'No board without guesses was found. Try another difficulty, or another number of mines.',
    );
    expect([status(), stateAt(0, 0)]).toEqual(['ready', 'covered']);
  });
});

describe('with a worker', () => {
  /** Workers that answer only when told to. */
  function slowWorkers() {
    const jobs = [];
    const live = stubWorkers((job, worker) =>
      jobs.push(() => act(async () => worker.onmessage({ data: runJob(job) }))),
    );
    const posted = (count) => waitFor(() => expect(jobs).toHaveLength(count));
    return { live, jobs, posted };
  }

  test('an answer for a position that has passed is dropped, and is no help', async () => {
    const { jobs, posted } = slowWorkers();
    const { useProbabilities } = await loadLibrary();
    const game = createGame({ layout: ['.*.*..*.'] });
    game.reveal(0, 0);
    const { result } = renderHook(() => useProbabilities(game));
    await posted(1);
    act(() => game.reveal(2, 0));
    act(() => game.reveal(4, 0));
    await jobs[0]();
    expect([result.current, game.getState().assisted]).toEqual([null, false]);
    await posted(2);
    await jobs[1]();
    expect([result.current.probabilities, jobs.length]).toEqual([[0, 1, 0, 1, 0, 0, 0.5, 0.5], 2]);
  });

  test('in StrictMode, a hint, a win and an unmount end once and leave no worker', async () => {
    const { live, jobs, posted } = slowWorkers();
    const { Minesweeper } = await loadLibrary();
    const onEnd = vi.fn();
    const game = (props) => <Minesweeper layout={['.*.']} hints onEnd={onEnd} {...props} />;
    const { rerender, unmount } = render(game(), { wrapper: StrictMode });
    click(0, 0);
    await askForHint();
    await posted(1);
    await jobs[0]();
    await caption(/Flag this cell/);
    rerender(game({ probabilities: true }));
    await waitFor(() => expect(live.size).toBe(1));
    click(2, 0);
    expect([onEnd.mock.calls.map(([result]) => result.assisted), live.size]).toEqual([[true], 1]);
    unmount();
    expect(live.size).toBe(0);
  });
});
