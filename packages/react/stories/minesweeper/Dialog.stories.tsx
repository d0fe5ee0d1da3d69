import type { Meta, StoryObj } from '@storybook/react-vite';
import { Dialog } from '../../src/minesweeper/window/Dialog.js';
import { example } from '../kit/example.js';
import { DialogButton } from './examples/DialogButton.js';
import dialogButtonSource from './examples/DialogButton.tsx?raw';

const meta: Meta<typeof Dialog> = { title: 'Minesweeper/Dialog', component: Dialog };
export default meta;

export const Message: StoryObj<typeof DialogButton> = {
  ...example(DialogButton, dialogButtonSource),
  args: { title: 'About', children: 'Made with Minado.' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await canvas.findByRole('dialog', {}, { timeout: 15_000 });
  },
};
