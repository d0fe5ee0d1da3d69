import type { BoardView } from '@minado/core';
import {
  type CSSProperties,
  forwardRef,
  type HTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type ReactElement,
  useState,
} from 'react';
import { styled } from 'styled-components';
import { useGameState } from '../../game/useGameState.js';
import { takes } from '../../game/view.js';
import { split } from '../../ui/checks.js';
import { BUTTON_HEIGHT, RESET } from '../../ui/css.js';
import { useIsHydrating } from '../../ui/hooks.js';
import { langOf } from '../../ui/labels.js';
import { useLook } from '../../ui/look.js';
import { useFitScale } from '../../ui/useFitScale.js';
import { useLoaded } from '../../ui/useLoaded.js';
import type { BoardProps } from '../board/Board.js';
import { BOARD_PROPS, Grid, loadExtras } from '../board/Grid.js';
import { frameSize } from '../board/geometry.js';
import { useGeometry } from '../board/useGeometry.js';
import { WHOLE_WINDOW } from '../board/useViewport.js';
import { useHintState } from '../hints/hintState.js';
import { letterOf } from '../input/keyboard.js';
import { resolveLabels } from '../labels.js';
import { FrameSkin } from '../skin/FrameSkin.js';
import { FitBeforeHydration } from './FitBeforeHydration.js';
import { Header } from './Header.js';
import { usePlainLook } from './usePlainLook.js';

const GRID_PROPS = [...BOARD_PROPS, 'probabilities', 'readOnly'] as const;

export interface FrameProps
  extends Pick<BoardProps, 'theme' | 'locale' | 'labels' | (typeof GRID_PROPS)[number]>,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /**
   * How many CSS pixels each of the game's pixels takes, or `fit` to fill the container. Default:
   * 1, for cells of 16 px.
   */
  scale?: number | 'fit' | undefined;
  /** Adds a switch under the board that makes taps and clicks place flags. Default: false. */
  flagSwitch?: boolean | undefined;
  /** Adds a hint button under the board, and the H key. A hint marks the game as assisted. Default: false. */
  hints?: boolean | undefined;
  /** Blanks the clock until the game is over. It still runs. Default: false. */
  hideClock?: boolean | undefined;
  /** Pauses the game, and covers the board, while the page is hidden. Default: false. */
  pauseWhenHidden?: boolean | undefined;
}

const FOOTER_GAP = 8;

/** Under the board. It never widens the frame, and keeps room for buttons that are on their way. */
const Footer = styled.div.withConfig({ componentId: 'minado-footer' })`
  ${RESET}
  display: flex;
  gap: 4px;
  justify-content: center;
  contain: inline-size;
  margin-top: ${FOOTER_GAP}px;
  font-size: 13px;
  unicode-bidi: plaintext;
  &:empty { height: ${BUTTON_HEIGHT}px; }
  && > button { flex: auto; gap: 4px; padding: 0 4px; font-size: 13px; }
`;

// The status changes the root's attribute, and is no reason to render what is inside it.
const StillHeader = memo(Header);
const StillGrid = memo(Grid);

interface ShownGame {
  game: BoardView;
  /** For a switch that stands outside the frame. */
  flagMode?: boolean;
  /** The theme of the part around a frame that inherits its own. */
  outerTheme?: FrameProps['theme'];
}

/** The whole game around a view: header, board and the optional buttons. */
export const Frame = forwardRef<HTMLDivElement, FrameProps & ShownGame>(
  function Frame(props, ref): ReactElement {
    const [gridProps, others] = split(props, GRID_PROPS);
    const {
      game,
      theme,
      scale,
      locale,
      labels,
      outerTheme = theme,
      flagSwitch: wantsSwitch,
      flagMode: isFlagging,
      hints: wantsHints,
      hideClock,
      pauseWhenHidden,
      ...rest
    } = others;
    const { icons, readOnly, viewSize = scale === 'fit' ? WHOLE_WINDOW : undefined } = gridProps;
    const look = useLook({ ...props, scale: scale === 'fit' ? undefined : scale }, ref);
    const text = resolveLabels(props);
    const { status, livesLeft, error, canRestart, hints, flagSwitch, hasServer } = useGameState(
      game,
      (state) => ({
        status: state.status,
        livesLeft: state.livesLeft,
        error: state.error?.code,
        hasServer: !!state.server,
        canRestart: !readOnly && takes(game, 'restart'),
        flagSwitch: wantsSwitch && takes(game, 'mark'),
        hints: wantsHints && takes(game, 'assist'),
      }),
    );
    const hint = useHintState(game);
    const geometry = useGeometry(game);
    // A server cannot know the reader's preferences, so its markup comes with every rule.
    const [isFromServer] = useState(useIsHydrating());
    const hasPlainLook = usePlainLook(outerTheme, geometry);
    const isPlain = hasPlainLook && !isFromServer;
    const noGuessProblem = geometry.shape ? text.noGuessShapeFailed : text.noGuessFailed;
    const dealProblem = error && (error === 'no-guess-failed' ? noGuessProblem : text.dealFailed);
    const problem = hint.status === 'failed' ? text.hintFailed : dealProblem;
    const hasFooter = flagSwitch || hints;
    const extras = useLoaded(loadExtras, hasFooter || hasServer || !hasPlainLook);
    const [isSwitchOn, setSwitchOn] = useState(false);
    const flagMode = flagSwitch ? isSwitchOn : isFlagging;
    const footerHeight = hasFooter ? BUTTON_HEIGHT + FOOTER_GAP : 0;
    const fitScale = useFitScale(
      look.ref,
      scale === 'fit' ? frameSize(geometry) : null,
      footerHeight,
    );

    const shared = { game, icons, locale, labels };
    const [isFittedInCss] = useState(isFromServer && scale === 'fit');

    const askForHint = (): void => extras?.requestHint(game);
    const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
      rest.onKeyDown?.(event);
      const isHintKey =
        hints && letterOf(event) === 'H' && !(event.ctrlKey || event.metaKey || event.altKey);
      if (event.defaultPrevented || (event.key !== 'F2' && !isHintKey)) return;
      event.preventDefault();
      if (isHintKey) askForHint();
      else if (canRestart) game.play?.({ type: 'restart' });
    };
    const onContextMenu = (event: MouseEvent<HTMLDivElement>): void => {
      rest.onContextMenu?.(event);
      event.preventDefault();
    };
    const style = { '--mn-icons': extras?.ALL_ICONS, '--minado-scale': fitScale, ...look.style };

    const frame = (
      <FrameSkin
        role="group"
        aria-label={text.game}
        lang={langOf(props)}
        {...rest}
        {...look}
        {...{ onKeyDown, onContextMenu, style }}
        $isPlain={isPlain}
        data-minado="minesweeper"
        data-status={status}
        data-lives={livesLeft}
      >
        <StillHeader {...shared} {...{ canRestart, hideClock }} />
        <div className="minado-well">
          <StillGrid
            {...gridProps}
            {...shared}
            isPixelArt={isPlain}
            {...{ flagMode, viewSize, pauseWhenHidden }}
          />
        </div>
        {extras && <extras.ServerNotice {...shared} labels={text.server} />}
        {problem && <Footer role="alert">{problem}</Footer>}
        {hasFooter && (
          <Footer>
            {extras && (
              <extras.FooterButtons
                text={text}
                isFlagging={isSwitchOn}
                onFlagging={flagSwitch && setSwitchOn}
                onHint={hints && askForHint}
              />
            )}
          </Footer>
        )}
      </FrameSkin>
    );
    if (!isFittedInCss) return frame;
    const size = frameSize(geometry);
    const sizes = {
      '--mn-fit-width': size.width,
      '--mn-fit-height': size.height,
      '--mn-fit-footer': footerHeight,
    };
    return (
      <FitBeforeHydration
        data-unmeasured={scale === 'fit' && !fitScale ? '' : undefined}
        style={sizes as CSSProperties}
      >
        {frame}
      </FitBeforeHydration>
    );
  },
);
