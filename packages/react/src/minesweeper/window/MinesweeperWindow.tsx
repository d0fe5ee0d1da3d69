import type { BoardView, Game } from '@minado/core';
import {
  forwardRef,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useState,
} from 'react';
import type { GameComponent, WithRef } from '../../game/component.js';
import { useSteadyView } from '../../game/identity.js';
import { useQuestion } from '../../game/keeping/question.js';
import { guardDoubleTaps } from '../../game/strayInput.js';
import { useGameCallbacks } from '../../game/useGameCallbacks.js';
import { useGameState } from '../../game/useGameState.js';
import { isOver, takes } from '../../game/view.js';
import { Button } from '../../ui/Button.js';
import { defined, split } from '../../ui/checks.js';
import { useBrowserLayoutEffect, useSharedRef } from '../../ui/hooks.js';
import { INHERITED } from '../../ui/look.js';
import { useLoaded } from '../../ui/useLoaded.js';
import { usePauseWhenHidden } from '../board/extras/usePauseWhenHidden.js';
import { BOARD_PROPS } from '../board/Grid.js';
import { KeptScroll } from '../board/KeptScroll.js';
import { WHOLE_WINDOW } from '../board/useViewport.js';
import { FlagSwitch } from '../frame/FlagSwitch.js';
import { Frame } from '../frame/Frame.js';
import { useOwnBestTimes } from './bestTimes.js';
import { focusBoard } from './chrome/focus.js';
import { loadRadix } from './Dialog.js';
import type { OpenDialog } from './dialogs/Dialogs.js';
import { gameLabelsOf, resolveLabels } from './labels.js';
import { Body, Root, Stage, Tray } from './layout.js';
import { MenuBar } from './MenuBar.js';
import { menusOf } from './menus.js';
import type { MinesweeperWindowProps, WindowProps } from './props.js';
import { comfortableScale, largestScale, useScreen } from './scale.js';
import { COMFORTS, useSettings } from './settings.js';
import { useLastMoveInView } from './useLastMoveInView.js';
import { useRecord } from './useRecord.js';
import { useShortcuts } from './useShortcuts.js';
import { useSolverHelp } from './useSolverHelp.js';
import { useWindowGame } from './useWindowGame.js';

const loadSound = (): Promise<typeof import('../../game/Sounds.js')> =>
  import('../../game/Sounds.js');

const loadResult = (): Promise<typeof import('./Result.js')> => import('./Result.js');

const SMALL_BOARD = { width: 9, height: 9, topology: 'square' } as const;

const MINE_ICON = (
  <svg viewBox="0 0 14 14" fill="currentColor" stroke="currentColor" aria-hidden="true">
    <path d="M7 .5v13M.5 7h13M2.4 2.4l9.2 9.2M11.6 2.4l-9.2 9.2M3 7a4 4 0 1 0 0-.01" />
  </svg>
);

/**
 * The complete classic game: menus, levels, custom boards, hints, sound and best times. With a
 * `storageKey`, the game, the settings and the best times all last.
 */
export const MinesweeperWindow = forwardRef<HTMLDivElement, WindowProps>(
  function MinesweeperWindow(props, ref): ReactElement {
    const [boardProps, others] = split(props, [...BOARD_PROPS, 'hideClock'] as const);
    // biome-ignore format: what is left over belongs to the frame
    const {
      storageKey, storage, onStorageProblem, defaultSettings, settings: _, onSettingsChange,
      game: hostGame, server, onResult, onNewGame, bestTimes: hostTimes, onStart, onMove, onEnd,
      scale = 'auto', flagSwitch, hints,
      pauseWhenHidden = true, ownsPage, gameMenu, helpMenu, badge, children, theme, ...frameProps
    } = others;
    const { locale, labels } = props;
    const root = useSharedRef(ref);
    const text = resolveLabels(props);
    const screen = useScreen();
    const [dialog, show] = useState<OpenDialog | null>(null);
    const [finalScale, setFinalScale] = useState<number>();
    const [isFlagging, setFlagging] = useState(false);

    const settings = useSettings(props);
    const sound = useLoaded(loadSound, settings.settings.sound);
    const windowGame = useWindowGame(props, settings);
    const game = useSteadyView(windowGame.game);
    // By its value, or every reveal would render the whole window.
    const state = useGameState(game, (whole) => whole);
    const question = useQuestion(game);
    const ownTimes = useOwnBestTimes(hostTimes ? {} : props);
    const bestTimes = hostTimes ?? ownTimes;
    const hasDialog = dialog !== null || question !== null;
    const radix = useLoaded(loadRadix, hasDialog);
    const help = useSolverHelp(game, hasDialog);
    const sources = { ...windowGame, ...settings, state, help, text, show };
    const menus = menusOf(sources, props);
    const hasEnded = isOver(state);
    // From the first click, so that it is here by the end.
    const result = useLoaded(loadResult, state.status !== 'ready');

    useGameCallbacks(windowGame.game, props, (final, { time }) => ({ ...final, elapsed: time }));
    usePauseWhenHidden(game, pauseWhenHidden, root);
    useRecord(game, bestTimes, show);
    useShortcuts(menus, root, ownsPage);
    useLastMoveInView(game, root, help.isPlaying);
    useEffect(() => (root.current ? guardDoubleTaps(root.current) : undefined), [root]);
    useEffect(() => (ownsPage ? focusBoard(root.current) : undefined), [ownsPage, root]);
    // A button or a dialog that goes away would take the focus with it.
    const hadFocus = root.current?.matches(':focus-within');
    useBrowserLayoutEffect(() => {
      if (hadFocus && !root.current?.matches(':focus-within')) focusBoard(root.current);
    });

    const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
      frameProps.onKeyDown?.(event);
      if (event.key !== 'Escape' || event.defaultPrevented || !help.isPlaying) return;
      event.preventDefault();
      help.setPlaying(false);
    };
    const hasSwitch = (flagSwitch ?? screen.isTouch) && takes(windowGame.game, 'mark');
    const size =
      typeof scale === 'number'
        ? Math.min(scale, largestScale(screen))
        : comfortableScale(state, screen);
    // A large board has small cells, which is no reason for small menus.
    const chromeSize = typeof scale === 'number' ? size : comfortableScale(SMALL_BOARD, screen);

    return (
      <Root
        role="group"
        title={text.game}
        aria-label={props.title ?? text.game}
        icon={MINE_ICON}
        {...frameProps}
        ref={root}
        look={theme}
        onKeyDown={onKeyDown}
        maximized={scale === 'fit'}
        data-minado="window"
        data-owns-page={ownsPage ? '' : undefined}
        data-status={state.status}
        data-maximized={scale === 'fit' ? '' : undefined}
        data-small={chromeSize < 1.5 ? '' : undefined}
      >
        <MenuBar menus={menus} badge={badge} focusGame={() => focusBoard(root.current)} />
        <Body>
          <Stage>
            <Frame
              game={windowGame.game}
              locale={locale}
              viewSize={WHOLE_WINDOW}
              {...split(settings.settings, COMFORTS)[0]}
              {...defined(boardProps)}
              theme={INHERITED}
              outerTheme={theme ?? 'classic'}
              lang={undefined}
              labels={gameLabelsOf(props)}
              scale={scale === 'fit' ? scale : (hasEnded && finalScale) || size}
              flagMode={hasSwitch && isFlagging}
              probabilities={help.showsChances}
            />
          </Stage>
          <Tray>
            {hasEnded && result && (
              <result.Result game={windowGame.game} {...{ state, text }} locale={locale ?? 'en'} />
            )}
            {hasEnded && result && scale === 'auto' && (
              <result.WholeBoard {...{ root, size }} geometry={state} onScale={setFinalScale} />
            )}
            {help.isPlaying && (
              <Button type="button" onClick={() => help.setPlaying(false)}>
                {text.stopSolver}
              </Button>
            )}
            {hasSwitch && !hasEnded && !help.isPlaying && (
              <FlagSwitch isOn={isFlagging} onChange={setFlagging} label={text.flagMode} />
            )}
            {state.start && (
              <p>{state.assisted ? `${text.startNote} ${text.retryNote}` : text.startNote}</p>
            )}
            {children}
          </Tray>
        </Body>
        <KeptScroll {...{ storageKey, storage, game, root }} />
        {sound && <sound.Sounds game={game} />}
        {radix && (
          <radix.Dialogs
            {...{ dialog, question, sources, bestTimes, text }}
            fixed={boardProps}
            look={{ theme: INHERITED, locale, labels }}
            onClose={() => show(null)}
          />
        )}
      </Root>
    );
  },
) as (<View extends BoardView = Game>(props: WithRef<MinesweeperWindowProps<View>>) => ReactNode) &
  GameComponent<MinesweeperWindowProps>;
