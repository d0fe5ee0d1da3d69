import type { Meta, StoryObj } from '@storybook/react-vite';
import { Diagram } from '../../src/minesweeper/board/diagram/Diagram.js';

const meta: Meta<typeof Diagram> = {
  title: 'Minesweeper/Diagram',
  component: Diagram,
  args: { scale: 2, rows: ['.F.F.', '11211', '00000'] },
};
export default meta;

type Story = StoryObj<typeof Diagram>;

export const Pattern: Story = {};
export const Highlighted: Story = {
  args: {
    rows: ['.....', '11211'],
    highlights: [
      { x: 1, y: 0, color: 'red' },
      { x: 2, y: 0, color: 'green' },
      { x: 2, y: 1 },
    ],
  },
};
export const Hex: Story = {
  args: { topology: 'hex', theme: 'modern', rows: ['_*.', '.2*', '_..'] },
};
