import { createGame } from '@minado/core';
import { createElement, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { StyleSheetManager } from 'styled-components';
import * as hangman from '../../src/hangman/index.js';
import * as minesweeper from '../../src/index.js';
import * as mastermind from '../../src/mastermind/index.js';
import * as replay from '../../src/minesweeper/replay/index.js';
import * as gameWindow from '../../src/minesweeper/window/index.js';

const COMPONENTS = { ...minesweeper, ...replay, ...hangman, ...mastermind, ...gameWindow };
const host = document.getElementById('host');

/**
 * Renders one of the package's components for a test. `options` creates `window.game` for it, and
 * `window.update` renders it again with other props.
 */
function mount({ component = 'Minesweeper', options, props }, container, styleTarget) {
  if (options) window.game = createGame(options);
  const own = options && { game: window.game };
  const root = createRoot(container ?? host);
  window.update = (latest) => {
    const element = createElement(COMPONENTS[component], { ...own, ...latest });
    const styled = styleTarget ? (
      <StyleSheetManager target={styleTarget}>{element}</StyleSheetManager>
    ) : (
      element
    );
    flushSync(() => root.render(<StrictMode>{styled}</StrictMode>));
  };
  window.update(props);
  return root;
}

/** Shows a server's markup, which `window.hydrate` then brings to life. */
function serve({ component = 'Minesweeper', props, within = 'div' }) {
  const element = createElement(within, null, createElement(COMPONENTS[component], props));
  host.innerHTML = renderToString(element);
  window.hydrate = () => void hydrateRoot(host, element);
}

Object.assign(window, { mount, serve, h: createElement });
