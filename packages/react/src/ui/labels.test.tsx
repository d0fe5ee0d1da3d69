import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { SpanishGame } from '../../stories/recipes/SpanishGame.js';
import { Hangman } from '../hangman/index.js';
import { Minesweeper } from '../index.js';
import { Mastermind } from '../mastermind/index.js';
import { en } from '../minesweeper/locales/en.js';
import { ReplayPlayer } from '../minesweeper/replay/index.js';
import { MinesweeperWindow } from '../minesweeper/window/index.js';

const rootOf = (element) => {
  const box = document.createElement('div');
  box.innerHTML = renderToString(element);
  return box.querySelector('[data-minado]');
};

test.each([
  [Minesweeper, {}, 'Minesweeper', 'Campo Minado'],
  [MinesweeperWindow, {}, 'Minesweeper', 'Campo Minado'],
  [Hangman, {}, 'Hangman', 'Forca'],
  [Mastermind, {}, 'Mastermind', 'Senha'],
  [ReplayPlayer, { replay: { layout: ['*.'], moves: [] } }, 'Replay', 'Reprise'],
])(
  'component %# takes any language tag, and says which language it speaks',
  (Game, props, english, portuguese) => {
    const spoken = ['en-US', 'es', 'pt', 'PT-pt'].map((locale) => {
      const root = rootOf(<Game {...props} locale={locale} />);
      return [root.lang, root.getAttribute('aria-label')];
    });
    expect(spoken).toEqual([
      ['en', english],
      ['en', english],
      ['pt-BR', portuguese],
      ['pt-BR', portuguese],
    ]);
    expect(() => rootOf(<Game {...props} locale="en_US" />)).toThrow(
      'locale must be a language tag',
    );
  },
);

test("a translation with no locale takes the page's language, and a rewording does not", () => {
  expect(
    [en, { hint: 'Help me' }].map((labels) =>
      rootOf(<Minesweeper labels={labels} />).getAttribute('lang'),
    ),
  ).toEqual([null, 'en']);
});

test('the Spanish recipe reaches the hints', async () => {
  const { container } = render(<SpanishGame />);
  await userEvent.click(screen.getByText('Sugerencia'));
  await act(() => vi.dynamicImportSettled());
  expect([container.firstChild.lang, screen.getByRole('alert').textContent]).toEqual([
    'es-MX',
    'Abre cualquier casilla para empezar.',
  ]);
});
