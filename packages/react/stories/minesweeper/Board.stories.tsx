import type { Meta, StoryObj } from '@storybook/react-vite';
import { Board } from '../../src/minesweeper/board/Board.js';
import { staged } from '../kit/staged.js';
import { POSITIONS, revealCentre, stage } from './examples/stages.js';

const meta: Meta<typeof Board> = {
  title: 'Minesweeper/Board',
  component: Board,
  args: { scale: 2 },
};
export default meta;

type Story = StoryObj<typeof Board>;

const boardAt = (...position: Parameters<typeof stage>): Story => staged(Board, stage(...position));

export const Playing: Story = boardAt(POSITIONS.playing);
export const Ready: Story = boardAt();
export const Paused: Story = boardAt(POSITIONS.paused);
export const Won: Story = boardAt(POSITIONS.won);
export const Lost: Story = boardAt(POSITIONS.lost);
export const Hex: Story = boardAt(revealCentre, {
  topology: 'hex',
  firstClick: 'opening',
  seed: 1,
});
/** A click or a tap places a flag, and a long press opens. */
export const FlagMode: Story = { ...Playing, args: { flagMode: true } };
export const Shaped: Story = boardAt((game) => game.reveal(4, 3), {
  shape: [
    '_..___.._',
    '...._....',
    '.........',
    '.........',
    '_......._',
    '__.....__',
    '___...___',
    '____.____',
  ],
  mines: 7,
  firstClick: 'opening',
  seed: 1,
});
/** A game can begin half open. */
export const Position: Story = {
  ...boardAt(undefined, { layout: ['.*.*.', '.....'], position: ['.....', '11211'] }),
  args: { highlights: [{ x: 2, y: 1 }] },
};
export const ReadOnly: Story = { ...Playing, args: { readOnly: true } };
