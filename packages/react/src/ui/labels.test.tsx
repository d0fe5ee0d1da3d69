import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Hangman } from '../hangman/index.js';
import { Minesweeper } from '../index.js';
import { Mastermind } from '../mastermind/index.js';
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

test('a language that Minado lacks is spoken through labels, and English is the default', () => {
  const langOf = (props) => rootOf(<Minesweeper {...props} />).lang;
  const labels = { hint: 'Pista' };
  expect([{ locale: 'es', labels }, { locale: 'pt', labels }, { labels }].map(langOf)).toEqual([
    'es',
    'pt-BR',
    'en',
  ]);
});
