import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';
import { THEME_NAMES } from './toolbar.js';

type Row = Partial<StrictInputType>;

const NONE: Row = { control: false };
const TEXT: Row = { control: { type: 'text' } };

/** For types from which Storybook would guess a JSON editor. No control can make a game or a function. */
const CONTROLS: Record<string, Row> = {
  theme: { control: { type: 'select' }, options: [...THEME_NAMES, 'auto'] },
  locale: { control: { type: 'inline-radio' }, options: ['en', 'pt-BR'] },
  scale: { control: { type: 'select' }, options: [0.5, 1, 1.5, 2, 3, 4] },
  seed: TEXT,
  answer: TEXT,
  badge: TEXT,
  prompt: TEXT,
  children: TEXT,
  actions: NONE,
  bestTimes: NONE,
  deal: NONE,
  game: NONE,
  gameMenu: NONE,
  helpMenu: NONE,
  icon: NONE,
  now: NONE,
  renderCell: NONE,
  replay: NONE,
  server: NONE,
  storage: NONE,
};

const CATEGORIES: [name: string, props: RegExp][] = [
  ['Look and language', /^(theme|scale|locale|labels|icons|renderCell)$/],
  ['Storage', /^(storage|onStorage)/],
  ['Events', /^on[A-Z]/],
];

/** Moves a comment's last sentence, "Default: x.", to its column. One that goes on after x stays too. */
function withDefault({ description = '', table }: Row): Row {
  const [sentence, value, remark] = /\s*Default:\s+(.+?)(,\s.+)?\.$/s.exec(description) ?? [];
  if (!sentence || !value) return {};
  return {
    description: remark ? description : description.slice(0, -sentence.length),
    table: { ...table, defaultValue: { summary: value.replaceAll('`', '') } },
  };
}

function controlOf({ name, type }: StrictInputType): Row | undefined {
  if (/^on[A-Z]/.test(name)) return NONE;
  return CONTROLS[name] ?? (type?.name === 'enum' ? { control: { type: 'inline-radio' } } : {});
}

/** Gives each prop its default, its group and a control that suits it, unless its story chose one. */
export const describeProps: ArgTypesEnhancer = ({ argTypes }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, given]) => {
      const row = { ...controlOf({ ...given, name }), ...given, ...withDefault(given) };
      const category = CATEGORIES.find(([, props]) => props.test(name))?.[0];
      return [name, { ...row, table: { ...row.table, category } }];
    }),
  );
