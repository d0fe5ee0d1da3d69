import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';

const reactPackage = (path: string): string =>
  fileURLToPath(new URL(`../packages/react/${path}`, import.meta.url));

const config: StorybookConfig = {
  stories: ['../packages/react/stories/**/*.mdx', '../packages/react/stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  framework: {
    name: '@storybook/react-vite',
    // The package's own Vite config builds a library, which is not what Storybook needs.
    options: {
      builder: { viteConfigPath: fileURLToPath(new URL('vite.config.ts', import.meta.url)) },
    },
  },
  staticDirs: [{ from: '../apps/demo/src/shell/icons/minesweeper.svg', to: '/favicon.svg' }],
  features: { sidebarOnboardingChecklist: false, menuOnboardingChecklist: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  typescript: {
    // The default reader misses props that an interface inherits.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      shouldRemoveUndefinedFromOptional: true,
      shouldExtractLiteralValuesFromEnum: true,
      propFilter: (prop) => !prop.parent?.fileName.includes('node_modules'),
      tsconfigPath: reactPackage('tsconfig.json'),
      include: [reactPackage('src/**/*.tsx')],
      exclude: [reactPackage('src/**/*.test.tsx')],
    },
  },
};

export default config;
