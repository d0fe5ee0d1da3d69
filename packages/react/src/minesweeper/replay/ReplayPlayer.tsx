import { loadGame, type Replay, replayOf } from '@minado/core/replay';
import {
  forwardRef,
  type HTMLAttributes,
  type ReactElement,
  useEffect,
  useMemo,
  useState,
} from 'react';
import { useKeyed } from '../../ui/hooks.js';
import { type LabelPropsOf, langOf, pickLabels } from '../../ui/labels.js';
import { type LookProps, useLook } from '../../ui/look.js';
import type { BoardProps } from '../board/Board.js';
import { Controls } from './Controls.js';
import { LABELS, type ReplayLabels } from './labels.js';
import { createPlayback } from './playback.js';
import { type Practice, practiceAt } from './practice.js';
import { ReplayBoard } from './ReplayBoard.js';
import { ReviewList } from './ReviewList.js';
import { Deck, Root } from './styles.js';
import { useReview } from './useReview.js';
import { useTransport } from './useTransport.js';

interface ScreeningProps
  extends LookProps,
    LabelPropsOf<ReplayLabels>,
    Pick<BoardProps, 'viewSize' | 'renderCell' | 'icons'> {
  /** What to show: a replay from `@minado/core/replay`, or the text of a saved game. */
  replay: Replay | string;
  /** Starts playing at once, unless the viewer asks for reduced motion. Default: false. */
  autoPlay?: boolean | undefined;
  /** Has the solver judge each move, which loads it. Default: true. */
  review?: boolean | undefined;
  /** Adds a button to each needless guess, and is called with the position before it, as options for a game. */
  onPractise?: ((position: Practice) => void) | undefined;
}

/** The props of `<ReplayPlayer/>`. */
export interface ReplayPlayerProps
  extends ScreeningProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

/** One replay's showing. Another replay gets another, so nothing of this one carries over. */
function Screening(props: ScreeningProps): ReactElement {
  const {
    replay,
    autoPlay = false,
    review: isReviewed = true,
    labels,
    onPractise,
    ...look
  } = props;
  const locale = look.locale ?? 'en';
  const playback = useKeyed('', () =>
    createPlayback(typeof replay === 'string' ? replayOf(loadGame(replay)) : replay),
  );
  const transport = useTransport(playback, autoPlay);
  const review = useReview(playback.replay, isReviewed);
  const [picked, setPicked] = useState<number>();
  const text = pickLabels(LABELS, { locale, labels });
  const deck = { playback, transport, review, picked, locale, text };

  // Once the replay has moved on, stepping back to that place is an ordinary step.
  useEffect(() => playback.place.subscribe(() => setPicked(undefined)), [playback]);

  const pick = (index: number): void => {
    transport.stopAt(index);
    setPicked(index);
  };

  return (
    <>
      <ReplayBoard {...{ playback, review, picked, text }} {...look} />
      <Deck>
        {playback.replay.player && (
          <p>
            <span>{`${text.playedBy} `}</span>
            <bdi data-part="name" translate="no">
              {playback.replay.player}
            </bdi>
          </p>
        )}
        <Controls {...deck} />
        {isReviewed && (
          <ReviewList
            {...deck}
            onPick={pick}
            onPractise={onPractise && ((index) => onPractise(practiceAt(playback.replay, index)))}
          />
        )}
      </Deck>
    </>
  );
}

/** Plays a recorded game, with the solver's review of it. A bad replay throws a `MinadoError`. */
export const ReplayPlayer = forwardRef<HTMLDivElement, ReplayPlayerProps>(
  function ReplayPlayer(props, ref): ReactElement {
    const {
      replay,
      autoPlay,
      review,
      theme,
      scale,
      locale,
      labels,
      viewSize,
      renderCell,
      icons,
      onPractise,
      ...rest
    } = props;
    const rootLook = useLook(props, ref);
    const key = useMemo(() => JSON.stringify(replay), [replay]);
    return (
      <Root
        role="group"
        aria-label={pickLabels(LABELS, { locale, labels }).player}
        lang={langOf(props)}
        {...rest}
        {...rootLook}
        data-minado="replay"
      >
        <Screening
          key={key}
          {...{ replay, autoPlay, review, locale, labels, viewSize, renderCell, icons, onPractise }}
        />
      </Root>
    );
  },
);
