import { createGame, type Game, type Level, presets } from '@minado/core';
import { type GameResult, noGuessDeal } from '@minado/react';
import { create } from 'zustand';
import { bestTimes } from './bestTimes.js';
import { showDialog } from './dialog.js';
import { type CustomBoard, changeSettings, useSettings } from './settings.js';

interface MinesweeperStore {
  game: Game;
  /** Help is never stored: a game must not become assisted by a choice made on another day. */
  showsChances: boolean;
  isSolverPlaying: boolean;
}

/** Long enough to see the sunglasses, and for the winning tap's click not to land on the dialog. */
const RECORD_DIALOG_DELAY_MS = 400;

function gameFromSettings(): Game {
  const { level, custom, questionMarks, noGuess } = useSettings.getState();
  const board = level === 'custom' ? custom : presets[level];
  return createGame({ ...board, questionMarks, deal: noGuess ? noGuessDeal : undefined });
}

export const useMinesweeperStore = create<MinesweeperStore>(() => ({
  game: gameFromSettings(),
  showsChances: false,
  isSolverPlaying: false,
}));

const { getState, setState } = useMinesweeperStore;

export function playBoard(board: Level | CustomBoard): void {
  changeSettings(typeof board === 'string' ? { level: board } : { level: 'custom', custom: board });
  setState({ game: gameFromSettings() });
}

export function setNoGuess(noGuess: boolean): void {
  changeSettings({ noGuess });
  setState({ game: gameFromSettings() });
}

export function setQuestionMarks(questionMarks: boolean): void {
  changeSettings({ questionMarks });
  getState().game.setQuestionMarks(questionMarks);
}

/** A best time is saved at once, so that it outlives a tab closed before the name is given. */
export async function recordResult({ status, assisted, elapsed }: GameResult): Promise<void> {
  setState({ isSolverPlaying: false });
  const { level, playerName, noGuess } = useSettings.getState();
  if (status !== 'won' || assisted || level === 'custom') return;
  const category = noGuess ? (`${level}-no-guess` as const) : level;
  const [time] = await bestTimes.add([
    { id: category, milliseconds: elapsed, playedAt: Date.now(), name: playerName },
  ]);
  if (time) setTimeout(() => showDialog({ name: 'new-record', time }), RECORD_DIALOG_DELAY_MS);
}
