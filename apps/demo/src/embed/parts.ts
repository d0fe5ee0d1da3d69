import type { DiagramProps, MinesweeperProps } from '@minado/react';
import type { HangmanProps } from '@minado/react/hangman';
import type { MastermindProps } from '@minado/react/mastermind';
import type { MinesweeperWindowProps } from '@minado/react/window';
import { FEEDBACK_RULES } from '../mastermind/matches.js';
import { LEVELS, TOPOLOGIES, WORD_GAME_LEVELS } from '../shell/settings.js';

export type Props = Readonly<Record<string, unknown>>;

/** The option picked in each of a part's controls. */
export type Picks = Readonly<Record<string, string>>;

/** A control's options, each with the props that it sets. The first is where it starts. */
export type Control<Of = Props> = readonly (readonly [option: string, props: Partial<Of>])[];

interface Part {
  component: string;
  from: string;
  /** The custom element, for the parts that have one. */
  element?: string;
  controls: Readonly<Record<string, Control>>;
}

type Values<Of> = { readonly [Name in keyof Of]?: readonly Of[Name][] };

/** A control for each prop. The first value is the prop's default, so the code leaves it out. */
function controlsOf<Of>(values: Values<Of>): Record<string, Control> {
  return Object.fromEntries(
    Object.entries<readonly unknown[] | undefined>(values).map(([prop, choices = []]) => [
      prop,
      choices.map((value, place) => [`${value ?? '—'}`, place === 0 ? {} : { [prop]: value }]),
    ]),
  );
}

const LOOK = {
  theme: ['classic', 'modern', 'dark', 'high-contrast', 'auto'],
  locale: ['en', 'pt-BR'],
} as const;
const OFF = [false, true];
const ON = [true, false];
const WORD_GAME = { level: WORD_GAME_LEVELS, ...LOOK, scale: [1, 0.75, 1.25] } as const;

const HEART = [
  '_..._..._',
  '.........',
  '.........',
  '.........',
  '_......._',
  '__.....__',
  '___...___',
  '____.____',
];

const BOARDS: Control<MinesweeperProps> = [
  ['rectangle', {}],
  ['shape', { shape: HEART, mines: 7 }],
  [
    'position',
    {
      layout: ['.....', '.*.*.', '.....', '.....'],
      position: ['.....', '.....', '11211', '00000'],
    },
  ],
];

// biome-ignore format: each step beside its opposite
const NEIGHBOURHOODS: Control<MinesweeperProps> = [
  ['—', {}],
  ['knight', { neighbourhood: [[1, 2], [-1, -2], [2, 1], [-2, -1], [1, -2], [-1, 2], [2, -1], [-2, 1]] }],
  ['cross', { neighbourhood: [[1, 0], [-1, 0], [0, 1], [0, -1]] }],
];

const DIAGRAMS: Control<DiagramProps> = [
  ['1-2-1', { rows: ['.F.F.', '11211'], highlights: [{ x: 2, y: 0 }] }],
  [
    '1-2-2-1',
    {
      rows: ['..FF..', '012210'],
      highlights: [
        { x: 1, y: 0 },
        { x: 4, y: 0 },
      ],
    },
  ],
];

export const PARTS: Readonly<Record<PartName, Part>> = {
  window: {
    component: 'MinesweeperWindow',
    from: '@minado/react/window',
    controls: controlsOf<MinesweeperWindowProps>({
      ...LOOK,
      scale: ['auto', 1, 1.5, 2],
      storageKey: [undefined, 'desk'],
      titleBar: ON,
      hints: ON,
      effects: OFF,
    }),
  },
  minesweeper: {
    component: 'Minesweeper',
    from: '@minado/react',
    element: 'minado-minesweeper',
    controls: {
      board: BOARDS,
      neighbourhood: NEIGHBOURHOODS,
      ...controlsOf<MinesweeperProps>({
        level: LEVELS,
        ...LOOK,
        scale: [1, 1.5, 2, 'fit'],
        topology: TOPOLOGIES,
        difficulty: [undefined, 'easy', 'medium', 'hard'],
        storageKey: [undefined, 'my-minesweeper'],
        lives: [undefined, 2, 3, 5],
        forgiving: OFF,
        effects: OFF,
        noGuess: OFF,
        hints: OFF,
        probabilities: OFF,
        flagSwitch: OFF,
        clickToFlag: OFF,
        dimSatisfied: OFF,
        hideClock: OFF,
        longPress: [undefined, 200, 300, 600],
      }),
    },
  },
  diagram: {
    component: 'Diagram',
    from: '@minado/react',
    controls: { rows: DIAGRAMS, ...controlsOf<DiagramProps>({ ...LOOK, scale: [1, 1.5, 2, 3] }) },
  },
  hangman: {
    component: 'Hangman',
    from: '@minado/react/hangman',
    element: 'minado-hangman',
    controls: controlsOf<HangmanProps>({
      ...WORD_GAME,
      picture: ['gallows', 'balloons'],
      misses: [6, 4, 8, 10],
      length: [undefined, 1, 3, 5],
      storageKey: [undefined, 'my-hangman'],
      playOn: OFF,
      canStop: ON,
    }),
  },
  mastermind: {
    component: 'Mastermind',
    from: '@minado/react/mastermind',
    element: 'minado-mastermind',
    controls: controlsOf<MastermindProps>({
      ...WORD_GAME,
      rule: FEEDBACK_RULES,
      storageKey: [undefined, 'my-mastermind'],
      hints: ON,
      legend: ON,
    }),
  },
};

export const PART_NAMES = ['minesweeper', 'window', 'diagram', 'hangman', 'mastermind'] as const;
export type PartName = (typeof PART_NAMES)[number];

/** These boards bring their own size and mines, and a position's numbers hold only on square cells. */
const FIXED_BY_BOARD: Readonly<Record<string, readonly string[]>> = {
  shape: ['level'],
  position: ['level', 'topology', 'neighbourhood', 'difficulty', 'noGuess'],
};

/** The controls that apply, given what is picked. */
export function controlsFor(name: PartName, picks: Picks): [string, Control][] {
  return Object.entries(PARTS[name].controls).filter(
    ([control]) =>
      !FIXED_BY_BOARD[picks.board ?? '']?.includes(control) &&
      !(control === 'neighbourhood' && picks.topology === 'hex'),
  );
}

export function propsOf(name: PartName, picks: Picks): Props {
  const picked = controlsFor(name, picks).map(
    ([control, options]) =>
      (options.find(([option]) => option === picks[control]) ?? options[0])?.[1],
  );
  return Object.assign({}, ...picked);
}
