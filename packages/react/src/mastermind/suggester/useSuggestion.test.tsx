import { createGame } from '@minado/core';
import { createMastermind } from '@minado/core/mastermind';
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { stubWorkers } from '../../testing/workers.js';
import { button, field, play, said } from '../testing/dom.js';
import { runJob } from './jobs.js';

/** Mounts a game as a new page has it, with no suggester loaded and no worker tried. */
async function mount() {
  vi.resetModules();
  const { Mastermind } = await import('../index.js');
  const game = createMastermind({ code: '6127' });
  const { unmount } = render(<Mastermind game={game} />, { wrapper: StrictMode });
  return { game, unmount, ask: () => fireEvent.click(button('Hint')) };
}

/** Workers that answer only when told to. */
function slowWorkers() {
  const jobs = [];
  const live = stubWorkers((job, worker) =>
    jobs.push({
      job,
      answer: (data = runJob(job)) => act(async () => worker.onmessage({ data })),
      refuse: () => act(async () => worker.onerror(new Event('error'))),
    }),
  );
  return { live, jobs, posted: (count) => waitFor(() => expect(jobs).toHaveLength(count)) };
}

afterEach(() => vi.unstubAllGlobals());

test('with no workers, a suggestion arrives, assists, can be entered, and goes with the next guess', async () => {
  const { game, ask } = await mount();
  ask();
  await screen.findByText('2,401 codes still fit.');
  expect([game.getState().assisted, said()]).toEqual([
    true,
    expect.stringContaining('Try 1 2 3 4'),
  ]);
  fireEvent.click(button('Try 1 2 3 4'));
  expect([field().value, game.getState().turns]).toEqual(['1234', []]);
  fireEvent.keyDown(document.activeElement, { key: 'Enter' });
  expect([game.getState().turns.length, screen.queryByText(/still fit/)]).toEqual([1, null]);
});

test('a worker is asked once a position, is told no secret, and stops when it has answered', async () => {
  const { live, jobs, posted } = slowWorkers();
  const { game, ask } = await mount();
  play('3345');
  ask();
  ask();
  await posted(1);
  expect([JSON.stringify(jobs[0].job).includes('6127'), game.getState().assisted]).toEqual([
    false,
    false,
  ]);
  await jobs[0].answer();
  await screen.findByText('256 codes still fit.');
  expect([jobs.length, live.size, game.getState().assisted]).toEqual([1, 0, true]);
});

test.each([
  ['a guess', ({ game }) => game.guess('1111')],
  ['a restart', ({ game }) => game.restart()],
  ['an unmount', ({ unmount }) => unmount()],
])('%s stops the worker, and its answer is no help', async (_, interrupt) => {
  const { live, jobs, posted } = slowWorkers();
  const mounted = await mount();
  mounted.ask();
  await posted(1);
  act(() => interrupt(mounted));
  expect(live.size).toBe(0);
  await jobs[0].answer();
  expect([mounted.game.getState().assisted, screen.queryByText(/still fit|Thinking/)]).toEqual([
    false,
    null,
  ]);
});

test('a failure is shown and is no help; a refused worker gives way to the main thread', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { live, jobs, posted } = slowWorkers();
  const { game, ask } = await mount();
  ask();
  await posted(1);
  await jobs[0].answer({ message: 'out of memory' });
  expect(screen.getByRole('alert')).toHaveTextContent('The hint could not be loaded.');
  expect(game.getState().assisted).toBe(false);
  ask();
  await posted(2);
  await jobs[1].refuse();
  await screen.findByText('2,401 codes still fit.');
  expect(live.size).toBe(0);
});

test("it does not wait behind Minesweeper's solver", async () => {
  const { live, posted } = slowWorkers();
  const { ask } = await mount();
  const { useProbabilities } = await import('../../index.js');
  const minesweeper = createGame({ layout: ['.*.'] });
  minesweeper.reveal(0, 0);
  renderHook(() => useProbabilities(minesweeper));
  await posted(1);
  ask();
  await posted(2);
  expect(live.size).toBe(2);
});

test('a suggestion that is dismissed before it arrives ends its worker, and is no help', async () => {
  const { live, posted } = slowWorkers();
  vi.resetModules();
  const { useSuggestion } = await import('../index.js');
  const game = createMastermind({ code: '6127' });
  const { result } = renderHook(() => useSuggestion(game));
  act(() => result.current.request());
  await posted(1);
  act(() => result.current.dismiss());
  expect([result.current.status, live.size, game.getState().assisted]).toEqual(['idle', 0, false]);
});
