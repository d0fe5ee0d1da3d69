import type { GameState } from '@minado/core';
import {
  type GameMetrics,
  loadGame,
  measureGame,
  type Replay,
  replayOf,
} from '@minado/core/replay';
import { ReplayPlayer } from '@minado/react/replay';
import { type ReactElement, useEffect, useMemo } from 'react';
import { Link } from 'wouter';
import { FileButton, useFileDrop } from '../desktop/files.js';
import { Page } from '../desktop/Page.js';
import { Problem } from '../desktop/Problem.js';
import { useLook } from '../desktop/useLook.js';
import { useScreen } from '../desktop/useScreen.js';
import { boardPath } from '../minesweeper/links.js';
import { Metrics } from '../minesweeper/Metrics.js';
import { openFile } from '../minesweeper/openFile.js';
import { showDialog } from '../stores/dialog.js';
import { noteSeen } from '../stores/history.js';
import { useText } from '../text/useText.js';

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

function open(save: string): Opened | { error: unknown } {
  try {
    const game = loadGame(save, { now: () => 0 });
    const replay = replayOf(game);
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

/** The whole board shows if it stays legible. If not, it scrolls, and follows the moves. */
function useScale({ layout }: Replay): number {
  const screen = useScreen();
  const room = Math.min(screen.width, WINDOW.widest) - WINDOW.width;
  const isBeside = room > 2.5 * CONTROLS.width;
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
  const { results: text, menu } = useText();
  useEffect(() => noteSeen(replay.layout), [replay]);
  return (
    <>
      <ReplayPlayer
        ref={focusScrubBar}
        replay={replay}
        scale={useScale(replay)}
        {...useLook()}
        autoPlay
      />
      <Metrics {...{ metrics, state }} />
      <div className="actions">
        <Link href={playPath} className="button">
          {text.play}
        </Link>
        <button
          type="button"
          className="button"
          onClick={() => showDialog({ name: 'share', replay, isOwn: false })}
        >
          {text.share}
        </button>
        <FileButton label={menu.open} onFile={openFile} />
      </div>
    </>
  );
}

export default function ReplayPage({ save }: { save: string }): ReactElement {
  const { menu } = useText();
  const opened = useMemo(() => open(save), [save]);
  useFileDrop(openFile);
  return (
    <Page name="replay" wide={'replay' in opened}>
      {'replay' in opened ? (
        <Screen {...opened} />
      ) : (
        <>
          <Problem error={opened.error} />
          <div className="actions">
            <FileButton label={menu.open} onFile={openFile} />
          </div>
        </>
      )}
    </Page>
  );
}
