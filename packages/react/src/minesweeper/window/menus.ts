import { type GameState, type Level, presets } from '@minado/core';
import { askFirst } from '../../game/keeping/question.js';
import { isOver, restart, takes } from '../../game/view.js';
import { requestHint } from '../hints/requestHint.js';
import type { BestTime } from './bestTimes.js';
import type { Menu, MenuItem } from './chrome/types.js';
import type { AllLabels } from './labels.js';
import type { MenuChange, WindowProps } from './props.js';
import { DIFFICULTIES, type SettingsHandle } from './settings.js';
import type { SolverHelp } from './useSolverHelp.js';
import type { WindowGame } from './useWindowGame.js';

export const LEVELS = Object.keys(presets) as Level[];

export interface MenuSources extends WindowGame, SettingsHandle {
  state: GameState;
  help: SolverHelp;
  text: AllLabels;
  show(dialog: 'custom' | 'options' | 'best-times' | 'how-to-play' | BestTime): void;
}

function playItems({ game, state, text }: MenuSources): MenuItem[] {
  const { status, paused, canUndo } = state;
  return [
    {
      id: 'new',
      label: text.newItem,
      shortcut: 'F2',
      onSelect: () => restart(game),
    },
    {
      id: 'retry',
      label: text.retryItem,
      disabled: status === 'ready' || status === 'dealing',
      onSelect: () => askFirst(game, () => game.play?.({ type: 'retry' })),
    },
    {
      id: 'undo',
      label: text.undoItem,
      shortcut: 'Ctrl+Z',
      disabled: !canUndo,
      onSelect: () => game.play?.({ type: 'undo' }),
    },
    {
      id: 'pause',
      label: text.pauseItem,
      shortcut: 'P',
      checked: paused,
      disabled: status !== 'playing',
      onSelect: () => game.play?.({ type: paused ? 'resume' : 'pause' }),
    },
  ];
}

function boardItems({ startWith, state, settings, text, show }: MenuSources): MenuItem[] {
  if (!startWith) return [];
  const levels = LEVELS.map((level, index) => ({
    id: level,
    label: text.level(level),
    radio: true,
    checked: state.level === level,
    startsGroup: index === 0,
    onSelect: () => startWith({ level }),
  }));
  return [
    ...levels,
    {
      id: 'custom',
      label: text.customItem,
      radio: true,
      checked: state.level === 'custom',
      onSelect: () => show('custom'),
    },
    {
      id: 'no-guess',
      label: text.noGuessItem,
      checked: settings.noGuess,
      startsGroup: true,
      onSelect: () => startWith({ noGuess: !settings.noGuess }),
    },
    ...(settings.noGuess ? DIFFICULTIES : []).map((difficulty) => ({
      id: `difficulty-${difficulty}`,
      label: text.difficulty(difficulty),
      radio: true,
      checked: settings.difficulty === difficulty,
      onSelect: () => startWith({ difficulty }),
    })),
  ];
}

function settingItems({
  game,
  startWith,
  state,
  settings,
  change,
  text,
  show,
}: MenuSources): MenuItem[] {
  const toggleMarks = (): void => {
    change({ questionMarks: !state.questionMarks });
    game.play?.({ type: 'question-marks', enabled: !state.questionMarks });
  };
  return [
    {
      id: 'marks',
      label: text.marksItem,
      checked: state.questionMarks,
      startsGroup: !startWith || settings.noGuess,
      onSelect: toggleMarks,
    },
    {
      id: 'sound',
      label: text.soundItem,
      checked: settings.sound,
      onSelect: () => change({ sound: !settings.sound }),
    },
    { id: 'options', label: `${text.optionsTitle}…`, onSelect: () => show('options') },
    {
      id: 'best-times',
      label: text.bestTimesItem,
      startsGroup: true,
      onSelect: () => show('best-times'),
    },
  ];
}

function solverItems({ game, state, help, text }: MenuSources): MenuItem[] {
  return [
    {
      id: 'hint',
      label: text.hint,
      shortcut: 'H',
      disabled: state.paused || isOver(state),
      onSelect: () => requestHint(game),
    },
    {
      id: 'chances',
      label: text.chancesItem,
      checked: help.showsChances,
      onSelect: () => help.setShowsChances(!help.showsChances),
    },
    {
      id: 'watch',
      label: text.watchItem,
      checked: help.isPlaying,
      onSelect: () => help.setPlaying(!help.isPlaying),
    },
  ];
}

/** The move behind each item that is left out for a view which does not take it. */
const MOVES: Readonly<Record<string, string>> = {
  new: 'restart',
  retry: 'retry',
  undo: 'undo',
  pause: 'pause',
  marks: 'question-marks',
};

function changed(items: MenuItem[], change: MenuChange = []): readonly MenuItem[] {
  return typeof change === 'function' ? change(items) : [...items, ...change];
}

export function menusOf(
  sources: MenuSources,
  { hints: wantsHints = true, gameMenu, helpMenu }: WindowProps,
): Menu[] {
  const { text, show } = sources;
  const hints = wantsHints && takes(sources.game, 'assist');
  const game = [...playItems(sources), ...boardItems(sources), ...settingItems(sources)].filter(
    ({ id = '' }) => !MOVES[id] || takes(sources.game, MOVES[id]),
  );
  const help = [
    ...(hints ? solverItems(sources) : []),
    {
      id: 'how-to-play',
      label: text.howToPlayItem,
      startsGroup: hints,
      onSelect: () => show('how-to-play'),
    },
  ];
  return [
    { label: text.gameMenu, items: changed(game, gameMenu) },
    { label: text.helpMenu, items: changed(help, helpMenu) },
  ].filter(({ items }) => items.length > 0);
}
