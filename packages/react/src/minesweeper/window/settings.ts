import {
  type BoardSize,
  createGame,
  type GameState,
  type Level,
  type Neighbourhood,
  type Topology,
} from '@minado/core';
import type { Difficulty } from '@minado/core/solver';
import { useStoredValue } from '../../game/keeping/useStoredValue.js';
import { checkChoice, defined, invalidProp } from '../../ui/checks.js';
import { useLatest } from '../../ui/hooks.js';
import type { WindowProps } from './props.js';

export interface CustomBoard extends BoardSize {
  readonly topology: Topology;
  readonly neighbourhood?: Neighbourhood | undefined;
  readonly lives?: number | undefined;
  readonly forgiving?: boolean | undefined;
}

/** The board and the rules that a game has. */
export function customBoardOf(state: GameState): CustomBoard {
  const { width, height, mines, topology, neighbourhood, lives, forgiven } = state;
  const forgiving = forgiven === undefined ? undefined : true;
  return { width, height, mines, topology, ...defined({ neighbourhood, lives, forgiving }) };
}

/** What the player chooses in the window's menus and dialogs. */
export interface WindowSettings {
  level: Level | 'custom';
  /** The board of the `custom` level. */
  custom: CustomBoard;
  questionMarks: boolean;
  noGuess: boolean;
  /** The reasoning that no-guess boards need. */
  difficulty: Difficulty | 'any';
  sound: boolean;
  clickToChord: boolean;
  clickToFlag: boolean;
  dimSatisfied: boolean;
  hideClock: boolean;
  /** In milliseconds. 0 is the usual time, with no vibration. */
  longPress: number;
  /** The name that was last given for a best time. */
  playerName: string;
}

export const DIFFICULTIES = ['any', 'easy', 'medium', 'hard'] as const;

/** The settings that are also props, which then take the choice from the player. */
export const COMFORTS = [
  'clickToChord',
  'clickToFlag',
  'dimSatisfied',
  'hideClock',
  'longPress',
] as const;

const VERSION = 1;
const DEFAULTS: WindowSettings = {
  level: 'beginner',
  custom: { width: 20, height: 12, mines: 40, topology: 'square' },
  questionMarks: true,
  noGuess: false,
  difficulty: 'any',
  sound: false,
  clickToChord: false,
  clickToFlag: false,
  dimSatisfied: false,
  hideClock: false,
  longPress: 0,
  playerName: '',
};

export function boardOf({ level, custom }: WindowSettings): CustomBoard | { level: Level } {
  return level === 'custom' ? custom : { level };
}

/** Only what the player has changed is stored, so the rest follows the host's defaults. */
function parseChoices(data: unknown): Partial<WindowSettings> {
  if (typeof data !== 'object' || data === null) throw invalidProp('settings', 'an object', data);
  const settings = { ...DEFAULTS, ...data };
  for (const [name, standard] of Object.entries(DEFAULTS)) {
    const value = settings[name as keyof WindowSettings];
    if (typeof value !== typeof standard) throw invalidProp(name, `a ${typeof standard}`, value);
  }
  checkChoice('difficulty', DIFFICULTIES, settings.difficulty);
  createGame(boardOf(settings));
  return data;
}

export interface SettingsHandle {
  settings: WindowSettings;
  /** The settings of this moment, which another tab may have changed since the last render. */
  read(): WindowSettings;
  change(change: Partial<WindowSettings>): void;
}

export function useSettings(props: WindowProps): SettingsHandle {
  const storageKey = props.storageKey && `${props.storageKey}:settings`;
  const [choices, stored] = useStoredValue({ ...props, storageKey }, VERSION, parseChoices, {});
  const merge = (chosen: Partial<WindowSettings>): WindowSettings => ({
    ...DEFAULTS,
    ...defined(props.defaultSettings ?? {}),
    ...chosen,
    ...defined(props.settings ?? {}),
  });
  const latest = useLatest(props);
  return {
    settings: merge(choices),
    read: () => merge(stored.read()),
    change(change) {
      const owned = defined(latest.current.settings ?? {});
      if (Object.keys(change).some((name) => !(name in owned)))
        stored.write({ ...stored.read(), ...change });
      latest.current.onSettingsChange?.(change);
    },
  };
}
