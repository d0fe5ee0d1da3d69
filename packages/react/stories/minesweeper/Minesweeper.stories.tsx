import type { Game } from '@minado/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Minesweeper } from '../../src/minesweeper/Minesweeper.js';
import { example, LOOK } from '../kit/example.js';
import { staged } from '../kit/staged.js';
import { EndlessDeal } from './examples/EndlessDeal.js';
import endlessDealSource from './examples/EndlessDeal.tsx?raw';
import { FailedDeal } from './examples/FailedDeal.js';
import failedDealSource from './examples/FailedDeal.tsx?raw';
import { HeartFlags } from './examples/HeartFlags.js';
import heartFlagsSource from './examples/HeartFlags.tsx?raw';
import { ResizableGame } from './examples/ResizableGame.js';
import resizableGameSource from './examples/ResizableGame.tsx?raw';
import { POSITIONS, stage } from './examples/stages.js';

const side = { control: { type: 'number', min: 1, max: 1000 } } as const;

const meta: Meta<typeof Minesweeper> = {
  title: 'Minesweeper/Minesweeper',
  component: Minesweeper,
  args: { scale: 2, onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: {
    width: side,
    height: side,
    lives: { control: { type: 'number', min: 1, max: 99 } },
    scale: { options: [0.5, 1, 1.5, 2, 3, 4, 'fit'] },
  },
};
export default meta;

type Story = StoryObj<typeof Minesweeper>;

/** Beside a `game`, the props that choose a board would do nothing. */
const BESIDE_A_GAME = [
  ...LOOK,
  'flagSwitch',
  'clickToChord',
  'clickToFlag',
  'dimSatisfied',
  'hideClock',
  'longPress',
  'hints',
  'probabilities',
  'readOnly',
];

const gameAt = (play: (game: Game) => void): Story =>
  staged(Minesweeper, stage(play), BESIDE_A_GAME);

/** Click to open, right-click to flag, and press both buttons on a number to open around it. */
export const Beginner: Story = {};
export const Intermediate: Story = { args: { level: 'intermediate' } };
export const Expert: Story = { args: { level: 'expert', scale: 1.5 } };

export const Playing: Story = gameAt(POSITIONS.playing);
export const Paused: Story = gameAt(POSITIONS.paused);
export const Won: Story = gameAt(POSITIONS.won);
export const Lost: Story = gameAt(POSITIONS.lost);
/** Waiting for a `deal` that, here, never answers. */
export const Dealing: Story = example(EndlessDeal, endlessDealSource, LOOK);
/** When a `deal` fails, the next click asks again. */
export const DealFailed: Story = example(FailedDeal, failedDealSource, LOOK);

/** Logic alone clears every board. Press Hint, or H, for the simplest next step and its reason. */
export const NoGuessWithHints: Story = {
  args: { noGuess: true, hints: true, level: 'intermediate' },
};
/** Each covered cell's exact chance of a mine, in per cent. */
export const Probabilities: Story = { ...Playing, args: { probabilities: true, hints: true } };

/** A click on a number flags its certain mines or opens around it, finished numbers dim, and the clock waits for the end. */
export const Comforts: Story = {
  ...Playing,
  args: {
    clickToFlag: true,
    clickToChord: true,
    dimSatisfied: true,
    hideClock: true,
    longPress: 300,
  },
};

/** The edges wrap, so a corner has eight neighbours too. */
export const Torus: Story = { args: { topology: 'torus' } };
/** Odd rows sit half a cell to the right, and each cell touches six. */
export const Hex: Story = { args: { topology: 'hex' } };
/** A mine costs a life and stays in view, and the game goes on. */
export const Lives: Story = { args: { lives: 3, mines: 16 } };
/** When no cell is provably safe, a guess cannot lose. Open either cell of the top row. */
export const Forgiving: Story = {
  args: { forgiving: true, layout: ['*.', '..', '..'], position: ['..', '11', '00'] },
};
/** A number counts the mines that a knight could reach. Point at a cell to see which those are. */
export const KnightsMoves: Story = {
  args: {
    // biome-ignore format: each step beside its opposite
    neighbourhood: [[1, 2], [-1, -2], [2, 1], [-2, -1], [1, -2], [-1, 2], [2, -1], [-2, 1]],
  },
};
/** An opening ripples, a mine blasts, and a win throws confetti. */
export const Effects: Story = { args: { effects: true, level: 'intermediate', mines: 25 } };
/** A fixed board, with the cell that must open first. */
export const FixedLayout: Story = {
  args: { layout: ['*....', '.....', '...*.'], start: { x: 4, y: 0 } },
};
/** Only the cells in view are rendered. */
export const MillionCells: Story = {
  args: {
    width: 1000,
    height: 1000,
    mines: 120_000,
    scale: 1,
    viewSize: { width: 30, height: 20 },
  },
};

export const Modern: Story = { ...Lost, globals: { theme: 'modern' } };
export const Dark: Story = { ...Lost, globals: { theme: 'dark' } };
export const HighContrast: Story = { ...Lost, globals: { theme: 'high-contrast' } };
export const Portuguese: Story = {
  ...Paused,
  args: { flagSwitch: true },
  globals: { locale: 'pt-BR' },
};
/** `renderCell` draws on a blank tile, or returns `undefined` to keep the theme's art. Right-click a cell. */
export const CustomCell: Story = {
  ...example(HeartFlags, heartFlagsSource, LOOK),
  args: { theme: 'modern' },
};

/** In a container as wide as a phone, the board scrolls, and says so on each clipped side. */
export const OnAPhone: Story = {
  args: { level: 'expert', scale: 1.5, flagSwitch: true, style: { maxWidth: 360 } },
  argTypes: { style: { control: false } },
};

/** Drag the box's corner. */
export const FitsItsContainer: Story = {
  ...example(ResizableGame, resizableGameSource, ['theme', 'locale', 'level']),
  args: { scale: 'fit' },
};
