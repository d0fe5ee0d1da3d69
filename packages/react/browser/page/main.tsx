import { createGame } from '@minado/core';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { StyleSheetManager } from 'styled-components';
import * as hangman from '../../src/hangman/index.js';
import * as minesweeper from '../../src/index.js';
import * as mastermind from '../../src/mastermind/index.js';
import * as replay from '../../src/replay/index.js';

/** Renders one of the package's components for a test. `options` creates `window.game` for it. */
function mount({ component = 'Minesweeper', options, props }, container, styleTarget) {
  const Component = { ...minesweeper, ...replay, ...hangman, ...mastermind }[component];
  if (options) window.game = createGame(options);
  const element = <Component {...(options && { game: window.game })} {...props} />;
  const root = createRoot(container ?? document.getElementById('host'));
  flushSync(() =>
    root.render(
      <StrictMode>
        {styleTarget ? (
          <StyleSheetManager target={styleTarget}>{element}</StyleSheetManager>
        ) : (
          element
        )}
      </StrictMode>,
    ),
  );
  return root;
}

Object.assign(window, { mount });
