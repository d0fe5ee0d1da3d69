import type { GameState, Move } from '@minado/core';
import { MinesweeperWindow } from '@minado/react/window';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { rankedId } from '../ranking/choice.js';
import { RankedSwitch } from '../ranking/RankedSwitch.js';
import { openOnceLoaded, showLoadFailure } from '../replay/loadActions.js';
import { formatDay } from '../shell/days.js';
import { useFileDrop } from '../shell/fileInput.js';
import { ICONS } from '../shell/icons.js';
import { useText } from '../shell/locales/en.js';
import { Loading } from '../shell/PageBoundary.js';
import { useSettings } from '../shell/settings.js';
import { useDocumentTitle } from '../shell/useDocumentTitle.js';
import { useLook } from '../shell/useLook.js';
import { renderDots } from './dots.js';
import { MINESWEEPER, openGame } from './game.js';
import { useMinesweeperText } from './locales/en.js';
import { recordGame } from './record.js';
import { Notes } from './status.js';
import { useMenus } from './useMenus.js';
import { type SiteSession, useSiteGame } from './useSiteGame.js';

/**
 * `/daily` and `/board/<save>` each offer a board, and then become `/`. Returns whether a visitor
 * who came for such a board is still waiting for it, and would take any other for it.
 */
function useOfferedBoard(session: SiteSession, title: string): boolean {
  const [path, navigate] = useLocation();
  // This page is still here, for a moment, when the address has become another page's.
  const isOffer = /^\/(daily|board)/.test(path);
  const [isAwaited, setAwaited] = useState(isOffer);
  const take = useEffectEvent((): void => {
    navigate('/', { replace: true });
    import('./offers.js')
      .then(({ offerBoardAt }) => offerBoardAt(path, session, title), showLoadFailure)
      .then(() => setAwaited(false));
  });
  useEffect(() => {
    if (isOffer) take();
  }, [path]);
  return isAwaited;
}

export function MinesweeperPage(): ReactElement {
  const { pages, options } = useText();
  const { daily } = useMinesweeperText();
  const look = useLook();
  const [, navigate] = useLocation();
  const settings = useSettings();
  const { zoom, restoredZoom = 'auto', dots, pauseWhenHidden, flagSwitch } = settings;
  const { session, view, game, bestTimes, isFairDaily } = useSiteGame();
  const { game: local, note } = session;
  const isBoardAwaited = useOfferedBoard(session, pages.minesweeper);
  const menus = useMenus(view, game, note?.day !== undefined, isFairDaily);
  useFileDrop(openOnceLoaded);
  useDocumentTitle(pages.minesweeper);
  if (isBoardAwaited) return <Loading />;

  const onMove = ({ type }: Move, { status }: GameState): void => {
    if (status === 'playing' && (type === 'assist' || type === 'undo'))
      void recordGame(local, session);
  };
  const onStart = ({ status, server }: GameState): void => {
    if (status === 'playing')
      void recordGame(view, server ? { id: rankedId(view), note } : session);
  };
  const toggleMaximized = (): void =>
    useSettings.change(
      zoom === 'fit' ? { zoom: restoredZoom } : { zoom: 'fit', restoredZoom: zoom },
    );
  const close = (): void => {
    local.restart();
    navigate('/desktop');
  };

  // The key turns off the last game's mine chances, which would spend a daily try at its first click.
  return (
    <MinesweeperWindow
      key={note?.day}
      {...look}
      {...menus}
      game={view}
      {...{ bestTimes, settings, pauseWhenHidden, onStart, onMove }}
      storageKey={MINESWEEPER.key}
      onSettingsChange={useSettings.change}
      onNewGame={(chosen) => session.begin(openGame(chosen))}
      className="game-window"
      title={note?.day ? daily.title(formatDay(look.locale, note.day)) : pages.minesweeper}
      headingLevel={1}
      icon={<img src={ICONS.minesweeper} alt="" />}
      badge={
        <RankedSwitch
          isShort
          onOn={() => local.getState().status !== 'playing' && !note && local.restart()}
        />
      }
      ownsPage
      effects={settings.effects}
      scale={zoom === 'auto' || zoom === 'fit' ? zoom : Number(zoom)}
      flagSwitch={flagSwitch ?? undefined}
      renderCell={dots ? renderDots : undefined}
      labels={{
        number: dots ? options.dotCount : undefined,
        giveUpQuestion: isFairDaily ? daily.giveUpQuestion : undefined,
      }}
      onMinimize={() => navigate('/desktop')}
      onMaximize={toggleMaximized}
      onClose={() => session.askFirst(close)}
    >
      <Notes {...{ view, game, note }} />
    </MinesweeperWindow>
  );
}
