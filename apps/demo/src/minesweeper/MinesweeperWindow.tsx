import type { Move } from '@minado/core';
import { type GameResult, Minesweeper, useAutoplay, useGameState } from '@minado/react';
import { type CSSProperties, type ReactElement, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useFileDrop } from '../desktop/files.js';
import { ICONS } from '../desktop/icons.js';
import { useDocumentTitle } from '../desktop/Page.js';
import { TitleButton } from '../desktop/TitleButton.js';
import { useLook } from '../desktop/useLook.js';
import { useScreen } from '../desktop/useScreen.js';
import { isOver } from '../stores/attempt.js';
import { useDialog } from '../stores/dialog.js';
import { showGame, useMinesweeperStore } from '../stores/minesweeper.js';
import { isRanked } from '../stores/minesweeperDeal.js';
import { changeSettings, useSettings } from '../stores/settings.js';
import { useText } from '../text/useText.js';
import { comfortableScale, largestScale } from './comfortableScale.js';
import { renderDots } from './dots.js';
import { Menus } from './Menus.js';
import { openFile } from './openFile.js';
import { RankedBadge } from './RankedBadge.js';
import { Results, StartNote } from './Results.js';
import { playSound, Ticker } from './sound.js';
import { useFlagSwitch } from './useFlagSwitch.js';
import { useShortcuts } from './useShortcuts.js';

const SHORT_SCREEN = 480;
const WHOLE_SCREEN = { width: Infinity, height: Infinity };

function followMove(move: Move): void {
  if (!('x' in move)) return;
  const cell = document.querySelector(`[data-x="${move.x}"][data-y="${move.y}"]`);
  cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function MinesweeperWindow(): ReactElement {
  const text = useText();
  const look = useLook();
  const [, navigate] = useLocation();
  const { dialog } = useDialog();
  const screen = useScreen();
  const flagSwitch = useFlagSwitch();
  const { zoom, dots, sound, clickToChord, pauseWhenHidden } = useSettings();
  const { game, attempt, showsChances, isSolverPlaying } = useMinesweeperStore();
  const hasEnded = useGameState(game, isOver);
  const mayBeRanked = useGameState(game, ({ status }) => status === 'dealing' || isRanked(game));
  useEffect(() => showGame(game), [game]);
  useFileDrop(openFile);
  useShortcuts(game, !dialog);
  useAutoplay(game, isSolverPlaying && !dialog);

  useDocumentTitle(text.pages.minesweeper);

  const isMaximized = zoom === 'fit';
  const scale =
    Math.min(Number(zoom), largestScale(screen)) ||
    comfortableScale(game.getState(), screen, flagSwitch);
  // The window grows with the game, but stays big enough for a finger and never huge.
  const windowScale = Math.min(
    2,
    Math.max(scale, screen.isTouch && screen.height > SHORT_SCREEN ? 1.5 : 1),
  );
  const style = { '--u': `${windowScale}px` } as CSSProperties;

  const onEnd = (result: GameResult): void => {
    if (sound) playSound(result.status);
  };
  const close = (): void => {
    useMinesweeperStore.setState({ isSolverPlaying: false });
    game.restart();
    navigate('/desktop');
  };

  return (
    <>
      <div className={`window game-window${isMaximized ? ' maximized' : ''}`} style={style}>
        <div className="title-bar">
          <img src={ICONS.minesweeper} alt="" />
          <h1>{attempt.source === 'daily' ? text.levels.daily : text.pages.minesweeper}</h1>
          <TitleButton
            glyph="minimize"
            label={text.minimize}
            onClick={() => navigate('/desktop')}
          />
          <TitleButton
            glyph={isMaximized ? 'restore' : 'maximize'}
            label={isMaximized ? text.restore : text.maximize}
            onClick={() => changeSettings({ zoom: isMaximized ? 'auto' : 'fit' })}
          />
          <TitleButton glyph="close" label={text.close} onClick={close} />
        </div>
        <div className="menu-row">
          <Menus style={style} />
          <RankedBadge game={game} />
        </div>
        <div className="game-area">
          <Minesweeper
            {...{ game, ...look, flagSwitch, clickToChord, onEnd }}
            pauseWhenHidden={pauseWhenHidden && !mayBeRanked}
            scale={isMaximized ? 'fit' : scale}
            viewSize={WHOLE_SCREEN}
            probabilities={showsChances}
            onMove={isSolverPlaying ? followMove : undefined}
            renderCell={dots ? renderDots : undefined}
            labels={dots ? { number: text.options.dotCount } : undefined}
          />
        </div>
        {sound && <Ticker game={game} />}
      </div>
      {hasEnded ? <Results game={game} /> : <StartNote game={game} />}
    </>
  );
}
