// The games as custom elements, for pages with no React. The build puts Preact in React's place.
import { lazy } from 'react';
import * as extras from '../minesweeper/board/extras/Extras.js';
import { loadExtras } from '../minesweeper/board/Grid.js';
import { Minesweeper, useGameOf } from '../minesweeper/Minesweeper.js';
import { setLoaded } from '../ui/useLoaded.js';
import { HANGMAN, MASTERMIND, MINESWEEPER } from './attributes.js';
import { define } from './define.js';
import { kept } from './kept.js';

// So that this script plays Minesweeper with no other file beside it.
setLoaded(loadExtras, extras);

const Hangman = lazy(async () => {
  const loaded = await import('../hangman/Hangman.js');
  return { default: kept(loaded.Hangman, loaded.useGameOf) };
});
const Mastermind = lazy(async () => {
  const loaded = await import('../mastermind/Mastermind.js');
  return { default: kept(loaded.Mastermind, loaded.useGameOf) };
});

define('minado-minesweeper', kept(Minesweeper, useGameOf), MINESWEEPER);
define('minado-hangman', Hangman, HANGMAN);
define('minado-mastermind', Mastermind, MASTERMIND);
