import { createGame, type GameOptions, presets } from '@minado/core';
import { type Replay, replayOf } from '@minado/core/replay';
import { bestMove, positionOf } from '@minado/core/solver';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ReplayPlayer } from './ReplayPlayer.js';

/** A game that the solver plays. After `carefulMoves`, it opens cells in reading order. */
function record(options: GameOptions, carefulMoves = Infinity): Replay {
  let time = 0;
  const game = createGame({ ...options, now: () => time });
  const { width } = game.getState();
  for (let move = 0; ['ready', 'playing'].includes(game.getState().status); move++) {
    const position = positionOf(game);
    const next = position.rows.join('').indexOf('.');
    const { x, y } =
      move < carefulMoves ? bestMove(position) : { x: next % width, y: Math.floor(next / width) };
    game.reveal(x, y);
    time += 250 + ((move * 137) % 500);
  }
  return replayOf(game);
}

const meta: Meta<typeof ReplayPlayer> = {
  title: 'Replay/ReplayPlayer',
  component: ReplayPlayer,
  args: { scale: 2, replay: record({ seed: 3 }) },
  argTypes: { replay: { control: false }, renderCell: { control: false } },
  parameters: { docs: { source: { code: '<ReplayPlayer replay={replayOf(game)} />' } } },
};
export default meta;

type Story = StoryObj<typeof ReplayPlayer>;

export const Won: Story = {};
export const Lost: Story = { args: { replay: record({ seed: 5 }, 6), theme: 'modern' } };
export const Playing: Story = {
  args: {
    replay: record({ ...presets.intermediate, seed: 1 }),
    autoPlay: true,
    scale: 1.5,
    theme: 'dark',
  },
};
export const HexInPortuguese: Story = {
  args: {
    replay: record({ seed: 2, topology: 'hex' }, 4),
    locale: 'pt-BR',
    theme: 'high-contrast',
  },
};
export const WithoutReview: Story = { args: { review: false } };
