import type { Preview } from '@storybook/react-vite';
import { withErrorNote } from '../packages/react/stories/kit/errorNote.js';
import { describeProps } from '../packages/react/stories/kit/propTable.js';
import { showCode, withLiveCode } from '../packages/react/stories/kit/showCode.js';
import { TOOLBAR, withToolbar } from '../packages/react/stories/kit/toolbar.js';
import { theme } from './theme.js';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: TOOLBAR,
  decorators: [withToolbar, withErrorNote, withLiveCode],
  argTypesEnhancers: [describeProps],
  parameters: {
    layout: 'padded',
    a11y: { test: 'error' },
    controls: { expanded: true, sort: 'requiredFirst', disableSaveFromUI: true },
    docs: {
      theme,
      codePanel: true,
      controls: { sort: 'requiredFirst' },
      // `code` turns off Storybook's own printer, which knows no imports and shows minified names.
      source: { type: 'code', language: 'tsx', transform: showCode },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Hooks',
          'Theme playground',
          'Recipes',
          [
            'A desktop window',
            'A branded page',
            'A tutorial',
            'A shaped board',
            'Another language',
            'A win checked on a server',
            'Testing your app',
            'A game in your store',
          ],
          'Minesweeper',
          ['Minesweeper', 'MinesweeperWindow', 'ReplayPlayer', 'Diagram', 'Board'],
          'Hangman',
          ['Hangman'],
          'Mastermind',
          ['Mastermind'],
        ],
      },
    },
  },
};

export default preview;
