import type { Meta, StoryObj } from '@storybook/react-vite';
import { inEveryTheme } from '../common/stories/shelves.js';
import { LedDisplay } from './LedDisplay.js';

const meta: Meta<typeof LedDisplay> = {
  title: 'Parts/LedDisplay',
  component: LedDisplay,
  args: { value: 10, scale: 3 },
  argTypes: { kind: { control: 'inline-radio', options: ['mines', 'time'] } },
};
export default meta;

type Story = StoryObj<typeof LedDisplay>;

export const Mines: Story = {};
export const Negative: Story = { args: { value: -7 } };
/** The display stops at 999. */
export const OutOfRange: Story = { args: { value: 1234, kind: 'time' } };
export const EveryDigit: Story = {
  parameters: { controls: { include: ['scale'] } },
  render: (props) =>
    inEveryTheme((theme) =>
      [-1, 234, 567, 890].map((value) => (
        <LedDisplay key={value} {...props} {...{ value, theme }} />
      )),
    ),
};
