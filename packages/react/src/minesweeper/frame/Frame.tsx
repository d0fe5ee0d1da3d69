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
import { BUTTON_HEIGHT, Button } from '../../ui/Button.js';
import { RESET } from '../../ui/css.js';
import { useIsHydrating } from '../../ui/hooks.js';
import { langOf } from '../../ui/labels.js';
import { useLook } from '../../ui/look.js';
import { useFitScale } from '../../ui/useFitScale.js';
import type { BoardProps } from '../board/Board.js';
import { Field } from '../board/Field.js';
import { frameSize } from '../board/geometry.js';
import { useShape } from '../board/useShape.js';
import { WHOLE_WINDOW } from '../board/useViewport.js';
import { useHint } from '../hints/useHint.js';
import { resolveLabels } from '../labels.js';
import { FrameSkin } from '../skin/FrameSkin.js';
import { FitBeforeHydration } from './FitBeforeHydration.js';
import { FlagSwitch } from './FlagSwitch.js';
import { Header } from './Header.js';
import { usePlainLook } from './usePlainLook.js';

export interface FrameProps
  extends Pick<
      BoardProps,
      | 'theme'
      | 'locale'
      | 'labels'
      | 'clickToChord'
      | 'renderCell'
      | 'icons'
      | 'viewSize'
      | 'probabilities'
      | 'highlights'
      | 'readOnly'
    >,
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
}

const FOOTER_GAP = 8;

/** Under the board. It wraps to the board's width, and never widens the frame. */
const Footer = styled.div.withConfig({ componentId: 'minado-footer' })`
  ${RESET}
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  justify-content: center;
  contain: inline-size;
  margin-top: ${FOOTER_GAP}px;
  font-size: 13px;
  unicode-bidi: plaintext;
  && > button { flex: auto; }
`;

// The status changes the root's attribute, and is no reason to render what is inside it.
const StillHeader = memo(Header);
const StillField = memo(Field);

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
    const { game, theme, scale, locale, labels, clickToChord, renderCell, icons, ...others } =
      props;
    const {
      outerTheme = theme,
      flagSwitch: wantsSwitch,
      flagMode: isFlagging,
      viewSize: ownView,
      hints: wantsHints,
      probabilities,
      highlights,
      readOnly,
      ...rest
    } = others;
    const viewSize = ownView ?? (scale === 'fit' ? WHOLE_WINDOW : undefined);
    const look = useLook({ ...props, scale: scale === 'fit' ? undefined : scale }, ref);
    const text = resolveLabels(props);
    const { status, error, canRestart, hints, flagSwitch } = useGameState(game, (state) => ({
      status: state.status,
      error: state.error?.code,
      canRestart: !readOnly && takes(game, 'restart'),
      flagSwitch: wantsSwitch && takes(game, 'mark'),
      hints: wantsHints && takes(game, 'assist'),
    }));
    const hint = useHint(game);
    const shape = useShape(game);
    // A server cannot know the reader's preferences, so its markup comes with every rule.
    const [isFromServer] = useState(useIsHydrating());
    const isPlain = usePlainLook(outerTheme, shape) && !isFromServer;
    const noGuessProblem = shape.shape ? text.noGuessShapeFailed : text.noGuessFailed;
    const dealProblem = error && (error === 'no-guess-failed' ? noGuessProblem : text.dealFailed);
    const problem = hint.status === 'failed' ? text.hintFailed : dealProblem;
    const hasFooter = flagSwitch || hints;
    const [isSwitchOn, setSwitchOn] = useState(false);
    const flagMode = flagSwitch ? isSwitchOn : isFlagging;
    const footerHeight = hasFooter ? BUTTON_HEIGHT + FOOTER_GAP : 0;
    const fitScale = useFitScale(look.ref, scale === 'fit' ? frameSize(shape) : null, footerHeight);

    const shared = { game, icons, locale, labels };
    const [isFittedInCss] = useState(isFromServer && scale === 'fit');

    const onKeyDown = (event: KeyboardEvent<HTMLDivElement>): void => {
      rest.onKeyDown?.(event);
      const isHintKey =
        hints && /^h$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
      if (event.defaultPrevented || (event.key !== 'F2' && !isHintKey)) return;
      event.preventDefault();
      if (isHintKey) hint.request();
      else if (canRestart) game.play?.({ type: 'restart' });
    };
    const onContextMenu = (event: MouseEvent<HTMLDivElement>): void => {
      rest.onContextMenu?.(event);
      event.preventDefault();
    };
    const style = fitScale ? { '--minado-scale': fitScale, ...look.style } : look.style;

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
      >
        <StillHeader {...shared} canRestart={canRestart} />
        <div className="minado-well">
          <StillField
            {...shared}
            isPixelArt={isPlain}
            {...{
              flagMode,
              clickToChord,
              renderCell,
              viewSize,
              probabilities,
              highlights,
              readOnly,
            }}
          />
        </div>
        {problem && <Footer role="alert">{problem}</Footer>}
        {hasFooter && (
          <Footer>
            {flagSwitch && (
              <FlagSwitch isOn={isSwitchOn} onChange={setSwitchOn} label={text.flagMode} />
            )}
            {hints && (
              <Button type="button" onClick={hint.request}>
                {text.hint}
              </Button>
            )}
          </Footer>
        )}
      </FrameSkin>
    );
    if (!isFittedInCss) return frame;
    const size = frameSize(shape);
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
