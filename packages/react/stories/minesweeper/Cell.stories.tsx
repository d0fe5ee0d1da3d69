import type { CellState } from '@minado/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Cell } from '../../src/minesweeper/board/Cell.js';
import { gallery } from '../kit/gallery.js';

const STATES: CellState[] = [
  'covered',
  'flag',
  'question',
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  'mine',
  'exploded',
  'wrong-flag',
];

const meta: Meta<typeof Cell> = {
  title: 'Minesweeper/Cell',
  component: Cell,
  args: { state: 'covered', scale: 3, role: 'img' },
  argTypes: { state: { control: 'select', options: STATES } },
};
export default meta;

type Story = StoryObj<typeof Cell>;

export const Covered: Story = {};
export const Pressed: Story = { args: { pressed: true } };
export const Start: Story = { args: { start: true } };
export const EveryState: Story = gallery(Cell, 'state', STATES, ['scale', 'pressed', 'locale']);
