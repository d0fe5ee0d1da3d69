import type { Args, Decorator, Preview, StoryContext } from '@storybook/react-vite';

export const THEME_NAMES = ['classic', 'modern', 'dark', 'high-contrast'] as const;

const RESET = { type: 'reset', title: "The story's own" } as const;

/** Each menu is named after the prop that it sets. */
export const TOOLBAR: NonNullable<Preview['globalTypes']> = {
  theme: {
    description: 'Theme',
    toolbar: {
      title: 'Theme',
      icon: 'paintbrush',
      dynamicTitle: true,
      items: [RESET, ...[...THEME_NAMES, 'auto'].map((value) => ({ value, title: value }))],
    },
  },
  locale: {
    description: 'Language',
    toolbar: {
      title: 'Language',
      icon: 'globe',
      dynamicTitle: true,
      items: [RESET, { value: 'en', title: 'English' }, { value: 'pt-BR', title: 'Português' }],
    },
  },
  scale: {
    description: 'Scale',
    toolbar: {
      title: 'Scale',
      icon: 'grow',
      dynamicTitle: true,
      items: [RESET, ...['1', '1.5', '2', '3'].map((value) => ({ value, title: `${value}×` }))],
    },
  },
};

/** A story's props. The toolbar comes before the story's own, and after a control that was changed. */
export function propsOf({ args, initialArgs, argTypes, globals }: StoryContext): Args {
  const props = { ...args };
  for (const name of Object.keys(TOOLBAR)) {
    const choice = globals[name];
    if (choice && name in argTypes && args[name] === initialArgs[name])
      props[name] = name === 'scale' ? Number(choice) : choice;
  }
  return props;
}

export const withToolbar: Decorator = (Story, context) => <Story args={propsOf(context)} />;
