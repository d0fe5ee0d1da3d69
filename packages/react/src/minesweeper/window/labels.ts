import type { Level, Topology } from '@minado/core';
import type { GiveUpLabels } from '../../game/GiveUpQuestion.js';
import { type LabelPropsOf, type Locale, pickLabels } from '../../ui/labels.js';
import { LABELS as GAME_LABELS, type Labels } from '../labels.js';
import { en } from './locales/en.js';
import { ptBR } from './locales/pt-BR.js';

/** Every text of the window, apart from those of the game inside it. */
export interface WindowLabels extends GiveUpLabels {
  ok: string;
  cancel: string;
  close: string;
  minimize: string;
  maximize: string;
  restore: string;
  gameMenu: string;
  helpMenu: string;
  /** The menus' items. */
  newItem: string;
  retryItem: string;
  undoItem: string;
  pauseItem: string;
  customItem: string;
  noGuessItem: string;
  /** The menu's item for the reasoning that no-guess boards need. */
  difficulty(difficulty: 'any' | 'easy' | 'medium' | 'hard'): string;
  marksItem: string;
  soundItem: string;
  bestTimesItem: string;
  chancesItem: string;
  watchItem: string;
  howToPlayItem: string;
  level(level: Level): string;
  /** A level's name in the best times, for no-guess boards. */
  noGuessLevel(level: string): string;
  customTitle: string;
  width: string;
  height: string;
  mines: string;
  shape: string;
  topology(topology: Topology): string;
  lives: string;
  forgiving: string;
  neighbours: string;
  /** `own` is a neighbourhood that the host has set, and the dialog does not offer. */
  neighbourhood(name: 'touching' | 'cross' | 'knight' | 'own'): string;
  outOfRange(field: string, min: number, max: number): string;
  optionsTitle: string;
  clickToChord: string;
  clickToFlag: string;
  dimSatisfied: string;
  hideClock: string;
  longPress: string;
  /** 0 is the usual time, with no vibration. */
  pressTime(milliseconds: number): string;
  bestTimesTitle: string;
  noTime: string;
  anonymous: string;
  reset: string;
  resetQuestion: string;
  recordTitle: string;
  record(level: string, time: string): string;
  yourName: string;
  nameRule: string;
  /** Shows under the name field, to say what a name is used for. Default: nothing. */
  nameNote: string;
  howToPlayTitle: string;
  /** One paragraph a line. Default: the rules and controls, which load with their dialog. */
  howToPlay: string;
  /** Shows while only the marked cell can be opened. */
  startNote: string;
  /** Follows that on a board that has been seen before. */
  retryNote: string;
  stopSolver: string;
  /** Adds the unit to a time. */
  seconds(time: string): string;
  /** The name of the figures that show when a game ends. */
  results: string;
  resultTime: string;
  assistedTime: string;
  bbbv: string;
  bbbvPerSecond: string;
  clicks: string;
  efficiency: string;
}

export type AllLabels = WindowLabels & Labels;
export type WindowLabelProps = LabelPropsOf<WindowLabels & Labels>;

const LABELS: Readonly<Record<Locale, WindowLabels>> = { en, 'pt-BR': ptBR };

export function resolveLabels(props: WindowLabelProps): AllLabels {
  const table = Object.entries(LABELS).map(([locale, labels]) => [
    locale,
    { ...GAME_LABELS[locale as Locale], ...labels },
  ]);
  return pickLabels(Object.fromEntries(table), props);
}

/** The host's labels that are meant for the game inside the window. */
export function gameLabelsOf({ labels }: WindowLabelProps): Partial<Labels> | undefined {
  return (
    labels && Object.fromEntries(Object.entries(labels).filter(([key]) => key in GAME_LABELS.en))
  );
}
