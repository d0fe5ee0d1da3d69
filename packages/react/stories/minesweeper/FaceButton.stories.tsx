import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { FaceButton } from '../../src/minesweeper/frame/FaceButton.js';
import { FACES } from '../../src/minesweeper/skin/icons.js';
import { gallery } from '../kit/gallery.js';

const meta: Meta<typeof FaceButton> = {
  title: 'Minesweeper/FaceButton',
  component: FaceButton,
  args: { scale: 3, onClick: fn() },
};
export default meta;

type Story = StoryObj<typeof FaceButton>;

export const Happy: Story = {};
export const Pressed: Story = { args: { pressed: true } };
export const EveryMood: Story = gallery(FaceButton, 'face', FACES, ['scale', 'pressed']);
