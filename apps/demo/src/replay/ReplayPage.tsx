import type { GameState } from '@minado/core';
import {
  type GameMetrics,
  loadGame,
  measureGame,
  type Replay,
  replayOf,
} from '@minado/core/replay';
import { ReplayPlayer } from '@minado/react/replay';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { noteSeen } from '../minesweeper/history.js';
import { Problem } from '../problems/Problem.js';
import { Button } from '../shell/Button.js';
import { useFileDrop } from '../shell/fileInput.js';
import { FileButton } from '../shell/files.js';
import { useText } from '../shell/locales/en.js';
import { Page } from '../shell/Page.js';
import { Loading } from '../shell/PageBoundary.js';
import { useLook } from '../shell/useLook.js';
import { openFile, share } from './actions.js';
import { boardPath, practicePath } from './links.js';
import { useReplayText } from './locales/en.js';
import { Metrics } from './Metrics.js';
import { recordingOf } from './recordings.js';
import './player.css';

interface Opened {
  replay: Replay;
  metrics: GameMetrics;
  state: GameState;
  playPath: string;
}

// In the game's pixels: a cell and the frame. In CSS pixels: the window, and the controls beside it.
const CELL_SIZE = 16;
const FRAME = { width: 28, height: 63 };
const WINDOW = { width: 28, widest: 1100, height: 160 };
const CONTROLS = { width: 310, height: 150 };

function open(save: string, recording: Partial<Replay>): Opened | { error: unknown } {
  try {
    const game = loadGame(save, { now: () => 0 });
    const replay = { ...replayOf(game), ...recording };
    return {
      replay,
      metrics: measureGame(game),
      state: game.getState(),
      playPath: boardPath(replay),
    };
  } catch (error) {
    return { error };
  }
}

function subscribeToSize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** The whole board shows if it stays legible. If not, it scrolls, and follows the moves. */
function useScale({ layout }: Replay): number {
  const screen = {
    width: useSyncExternalStore(subscribeToSize, () => innerWidth),
    height: useSyncExternalStore(subscribeToSize, () => innerHeight),
  };
  const room = Math.min(screen.width, WINDOW.widest) - WINDOW.width;
  const isBeside = room > 2.5 * CONTROLS.width || (screen.height <= 480 && screen.width >= 560);
  const across =
    (room - (isBeside ? CONTROLS.width : 0)) / ((layout[0]?.length ?? 0) * CELL_SIZE + FRAME.width);
  const down =
    (screen.height - WINDOW.height - (isBeside ? 0 : CONTROLS.height)) /
    (layout.length * CELL_SIZE + FRAME.height);
  return Math.max(1, Math.floor(Math.min(2, across, down) * 8) / 8);
}

/** Space and the arrows then work at once. */
function focusScrubBar(player: HTMLElement | null): void {
  player?.querySelector('input')?.focus({ preventScroll: true });
}

function Screen({ replay, metrics, state, playPath }: Opened): ReactElement {
  const text = useReplayText();
  const { openFile: open } = useText();
  useEffect(() => noteSeen(replay.layout), [replay]);
  return (
    <>
      <ReplayPlayer
        ref={focusScrubBar}
        replay={replay}
        scale={useScale(replay)}
        {...useLook()}
        onPractise={(position) => navigate(practicePath(position))}
        autoPlay
      />
      <Metrics {...{ metrics, state }} />
      <div className="actions">
        <Link href={playPath} className="button">
          {text.play}
        </Link>
        <Button onClick={() => share(replay, false)}>{`${text.share.title}…`}</Button>
        <FileButton label={open} onFile={openFile} />
      </div>
    </>
  );
}

interface ReplayPageProps {
  save: string;
  player?: string;
  closesTo?: string;
}

export default function ReplayPage({ save, player, closesTo }: ReplayPageProps): ReactElement {
  const text = useText();
  const [opened, setOpened] = useState<ReturnType<typeof open>>();
  useEffect(() => {
    let isCurrent = true;
    void recordingOf(save).then(
      (recording) =>
        isCurrent && setOpened(open(save, { ...recording, ...(player && { player }) })),
    );
    return () => {
      isCurrent = false;
    };
  }, [save, player]);
  useFileDrop(openFile);
  if (!opened) return <Loading />;
  return (
    <Page name="replay" wide={'replay' in opened} closesTo={closesTo}>
      {'replay' in opened ? (
        <Screen {...opened} />
      ) : (
        <>
          <Problem error={opened.error} />
          <div className="actions">
            <FileButton label={text.openFile} onFile={openFile} />
          </div>
        </>
      )}
    </Page>
  );
}
