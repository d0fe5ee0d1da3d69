import { createReferee, memoryStore } from '@minado/core/referee';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { pageExample } from '../kit/example.js';
import { BrandedPage } from './BrandedPage.js';
import brandedPageSource from './BrandedPage.tsx?raw';
import { Desktop } from './Desktop.js';
import desktopSource from './Desktop.tsx?raw';
import { Gate } from './Gate.js';
import gateSource from './Gate.tsx?raw';
import { HeartBoard } from './HeartBoard.js';
import heartBoardSource from './HeartBoard.tsx?raw';
import { Lesson } from './Lesson.js';
import lessonSource from './Lesson.tsx?raw';
import { PrizeGame } from './PrizeGame.js';
import prizeGameSource from './PrizeGame.tsx?raw';
import { SpanishGame } from './SpanishGame.js';
import spanishGameSource from './SpanishGame.tsx?raw';
import { StoredGame } from './StoredGame.js';
import storedGameSource from './StoredGame.tsx?raw';
import { StudioGame } from './StudioGame.js';
import studioGameSource from './StudioGame.tsx?raw';
import { TextGame } from './TextGame.js';
import textGameSource from './TextGame.tsx?raw';

// These show on pages of prose, and not in the sidebar.
const meta: Meta = { title: 'Examples/Recipes', tags: ['!dev', '!autodocs'] };
export default meta;

const DELAY_MS = 150;

/** Storybook has no server, so a referee answers in the browser. */
function servePrizes(): () => void {
  const { fetch } = window;
  const referee = createReferee({
    store: memoryStore(),
    begin: () => ({ game: 'minesweeper', options: { noGuess: true }, canRestart: 'until-won' }),
    onEnd: ({ id, state }) => (state.status === 'won' ? { coupon: id.slice(0, 8) } : undefined),
  });
  window.fetch = async (path, options) => {
    if (path !== '/api/game') return fetch(path, options);
    await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
    return referee.fetch(new Request(path, options));
  };
  return () => {
    window.fetch = fetch;
  };
}

export const DesktopWindow: StoryObj = {
  ...pageExample(Desktop, desktopSource, ['theme', 'locale', 'scale']),
  args: { scale: 1.25 },
};
export const Branded: StoryObj = {
  ...pageExample(BrandedPage, brandedPageSource, ['locale', 'scale']),
  args: { scale: 1.5 },
};
export const Tutorial: StoryObj = {
  ...pageExample(Lesson, lessonSource, ['theme', 'locale', 'scale']),
  args: { scale: 2 },
};
export const Shaped: StoryObj = {
  ...pageExample(HeartBoard, heartBoardSource, ['theme', 'locale', 'scale']),
  args: { scale: 1.5 },
};
export const Studio: StoryObj = {
  ...pageExample(StudioGame, studioGameSource, ['locale', 'scale']),
  args: { scale: 1.5 },
};
export const Spanish: StoryObj = {
  ...pageExample(SpanishGame, spanishGameSource, ['theme', 'scale']),
  args: { scale: 2 },
};
export const Prize: StoryObj = {
  ...pageExample(PrizeGame, prizeGameSource, ['theme', 'locale', 'scale']),
  args: { scale: 2 },
  beforeEach: servePrizes,
};
export const Tested: StoryObj = {
  ...pageExample(Gate, gateSource, ['theme', 'locale', 'scale']),
  args: { scale: 2, layout: ['.*.'] },
};
export const InAStore: StoryObj = {
  ...pageExample(StoredGame, storedGameSource, ['theme', 'locale', 'scale']),
  args: { scale: 2 },
};
export const Headless: StoryObj = pageExample(TextGame, textGameSource, []);
