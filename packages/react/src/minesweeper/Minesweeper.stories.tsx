import type { Game, GameOptions } from '@minado/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Minesweeper } from './Minesweeper.js';
import { POSITIONS, useStagedGame } from './stories/helpers.js';

const side = { control: { type: 'number', min: 1, max: 1000 } } as const;

const meta: Meta<typeof Minesweeper> = {
  title: 'Minesweeper',
  component: Minesweeper,
  args: { scale: 2, onStart: fn(), onMove: fn(), onEnd: fn() },
  argTypes: {
    level: { control: 'inline-radio', options: ['beginner', 'intermediate', 'expert'] },
    topology: { control: 'inline-radio', options: ['square', 'torus', 'hex'] },
    firstClick: { control: 'inline-radio', options: ['safe', 'opening'] },
    width: side,
    height: side,
    seed: { control: 'text' },
    scale: { control: 'select', options: [1, 1.5, 2, 3, 4, 'fit'] },
    game: { control: false },
    deal: { control: false },
    renderCell: { control: false },
  },
};
export default meta;

type Story = StoryObj<typeof Minesweeper>;

function staged(
  stage: (game: Game) => void,
  args: Story['args'] = {},
  options?: GameOptions,
): Story {
  return {
    args,
    parameters: {
      docs: { source: { code: '<Minesweeper game={game} />' } },
      controls: { include: ['theme', 'scale', 'locale', 'flagSwitch', 'clickToChord'] },
    },
    render: function Staged(props) {
      return <Minesweeper {...props} game={useStagedGame(stage, options)} />;
    },
  };
}

const revealCentre = (game: Game): void => game.reveal(4, 4);

/** Click to open, right-click to flag, and press both buttons on a number to open around it. */
export const Beginner: Story = {};
export const Intermediate: Story = { args: { level: 'intermediate' } };
export const Expert: Story = { args: { level: 'expert', scale: 1.5 } };

export const Playing: Story = staged(POSITIONS.playing);
export const Paused: Story = staged(POSITIONS.paused);
export const Won: Story = staged(POSITIONS.won);
export const Lost: Story = staged(POSITIONS.lost);
/** Waiting for a `deal` that, here, never answers. */
export const Dealing: Story = staged(revealCentre, {}, { deal: () => new Promise(() => {}) });
export const DealFailed: Story = staged(
  revealCentre,
  {},
  { deal: () => Promise.reject(new Error('Offline')) },
);

/** Logic alone clears every board. Press Hint, or H, for the simplest next step and its reason. */
export const NoGuessWithHints: Story = {
  args: { noGuess: true, hints: true, level: 'intermediate' },
};
/** Each covered cell's exact chance of a mine, in per cent. */
export const Probabilities: Story = staged(POSITIONS.playing, { probabilities: true, hints: true });

/** The edges wrap, so a corner has eight neighbours too. */
export const Torus: Story = { args: { topology: 'torus' } };
/** Odd rows sit half a cell to the right, and each cell touches six. */
export const Hex: Story = { args: { topology: 'hex' } };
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

export const Modern: Story = staged(POSITIONS.lost, { theme: 'modern' });
export const Dark: Story = staged(POSITIONS.lost, { theme: 'dark' });
export const HighContrast: Story = staged(POSITIONS.lost, { theme: 'high-contrast' });
export const Portuguese: Story = staged(POSITIONS.paused, { locale: 'pt-BR', flagSwitch: true });

/** In a container as wide as a phone, the board scrolls, and says so on each clipped side. */
export const OnAPhone: Story = {
  args: { level: 'expert', scale: 1.5, flagSwitch: true, style: { maxWidth: 360 } },
};

/** Drag the box's corner. */
export const FitsItsContainer: Story = {
  args: { scale: 'fit' },
  argTypes: { scale: { control: false } },
  render: (props) => (
    <div
      style={{ width: 300, height: 320, resize: 'both', overflow: 'hidden', border: '1px dashed' }}
    >
      <Minesweeper {...props} />
    </div>
  ),
};
