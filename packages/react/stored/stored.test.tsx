// Stored games must still fit their props. Each case holds a component's props, the storage that
// the release left, what it showed, and what it went on to show after a few more moves.
import { screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import Hangman from './be61dd0/hangman.json';
import Mastermind from './be61dd0/mastermind.json';
import Minesweeper from './be61dd0/minesweeper.json';
import Session from './be61dd0/session.json';
import MinesweeperWindow from './be61dd0/window.json';
import { giveScrollSize, look, mount, openGameMenu, play } from './host.js';

const CASES = { Minesweeper, Hangman, Mastermind, MinesweeperWindow, Session };

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
});

function reopen(component, { props, storage }, moreProps) {
  for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
  return mount(component, { ...props, ...moreProps });
}

describe.each(Object.entries(CASES))('%s', (component, cases) => {
  test.each(Object.entries(cases))('resumes: %s', async (_, stored) => {
    const onStorageProblem = vi.fn();
    await reopen(component, stored, { onStorageProblem });
    await waitFor(() => expect(look()).toEqual(stored.shown));
    await play(...stored.moves);
    expect(look()).toEqual(stored.shownAfter);
    expect(onStorageProblem).not.toHaveBeenCalled();
  });
});

test.each([
  ['Minesweeper', 'a seed', { seed: 'another' }],
  ['Hangman', 'own words', { words: ['another'] }],
  ['Mastermind', 'a fixed code', { code: '7777' }],
  ['MinesweeperWindow', 'settings that the host owns', { settings: { level: 'beginner' } }],
  ['Session', 'a note and a fit', { fit: 'another' }],
])('%s begins anew if the props no longer fit: %s', async (component, name, change) => {
  const stored = CASES[component][name];
  await reopen(component, stored, change);
  expect([stored.shown.status, look().status]).toEqual(['playing', 'ready']);
});

test("the window keeps the player's settings and best times", async () => {
  await reopen('MinesweeperWindow', MinesweeperWindow['settings and best times']);
  const menu = await openGameMenu();
  expect([...menu.querySelectorAll('[aria-checked="true"]')]).toEqual(
    [/Intermediate/, /No Guessing/, /Easy/, /Sound/].map((name) =>
      within(menu).getByText(name).closest('[aria-checked]'),
    ),
  );
  await userEvent.click(within(menu).getByText(/Best Times/));
  const timeOf = async (player) => (await screen.findByText(player)).closest('tr, [role="row"]');
  expect(await timeOf('Player One')).toHaveTextContent(/^Beginner9\.000/);
  expect(await timeOf('Plàyer Twö')).toHaveTextContent(/^Beginner \(no guessing\)12\.345/);
});

test.each(['Minesweeper', 'MinesweeperWindow'])('%s scrolls to where it was', async (component) => {
  // It was left at 120 and 32, on a board half this size.
  giveScrollSize(960, 512);
  await reopen(component, CASES[component].scrolled);
  const offsets = () =>
    [...document.querySelectorAll('[data-minado] *')]
      .filter(({ scrollLeft }) => scrollLeft > 0)
      .map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  await waitFor(() => expect(offsets()).toEqual([[240, 64]]));
});

test("a session reports an ending that the release's page had not, and only that one", async () => {
  const onEnd = vi.fn();
  await reopen('Session', Session['an ending that was reported'], { onEnd });
  expect([look().status, onEnd.mock.calls]).toEqual(['won', []]);
  const waiting = Session['an ending that was not yet reported'];
  await reopen('Session', waiting, { onEnd });
  await waitFor(() => expect(onEnd).toHaveBeenCalledOnce());
  expect(onEnd.mock.calls[0][1]).toEqual(JSON.parse(waiting.shown.session));
});
