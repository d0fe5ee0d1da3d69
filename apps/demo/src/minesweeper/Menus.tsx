import { useGameState, useHint } from '@minado/react';
import * as Menubar from '@radix-ui/react-menubar';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { pickFile } from '../desktop/files.js';
import { hasBegun, isOver, levelOf } from '../stores/attempt.js';
import { showDialog } from '../stores/dialog.js';
import {
  playBoard,
  setNoGuess,
  setQuestionMarks,
  togglePause,
  undo,
  unrankBy,
  useMinesweeperStore,
} from '../stores/minesweeper.js';
import { changeSettings, LEVELS, useSettings } from '../stores/settings.js';
import { useText } from '../text/useText.js';
import { openFile } from './openFile.js';
import { share, watchReplay } from './Results.js';

interface MenuProps {
  label: string;
  /** Menus render outside the window, so they need its size again. */
  style: CSSProperties;
  children: ReactNode;
}

function Menu({ label, style, children }: MenuProps): ReactElement {
  return (
    <Menubar.Menu>
      <Menubar.Trigger>{label}</Menubar.Trigger>
      <Menubar.Portal>
        <Menubar.Content className="menu" style={style} loop>
          {children}
        </Menubar.Content>
      </Menubar.Portal>
    </Menubar.Menu>
  );
}

export function Menus({ style }: { style: CSSProperties }): ReactElement {
  const { menu, levels } = useText();
  const { sound, noGuess } = useSettings();
  const { game, attempt, showsChances, isSolverPlaying } = useMinesweeperStore();
  const { request: requestHint } = useHint(game);
  const state = useGameState(game);
  const hasEnded = isOver(state);
  const level = attempt.source === 'daily' ? 'daily' : (levelOf(state) ?? 'custom');

  const watch = (isOn: boolean): void => {
    if (isOn && hasEnded) game.restart();
    useMinesweeperStore.setState({ isSolverPlaying: isOn });
  };

  return (
    <Menubar.Root className="menu-bar">
      <Menu label={menu.game} style={style}>
        <Menubar.Item onSelect={game.restart} aria-keyshortcuts="F2">
          {menu.new} <span aria-hidden>F2</span>
        </Menubar.Item>
        <Menubar.Item onSelect={game.retry} disabled={!hasBegun(state)}>
          {menu.retry}
        </Menubar.Item>
        <Menubar.Item onSelect={undo} disabled={!state.canUndo} aria-keyshortcuts="Control+Z">
          {menu.undo} <span aria-hidden>Ctrl+Z</span>
        </Menubar.Item>
        <Menubar.CheckboxItem
          checked={state.paused}
          onCheckedChange={togglePause}
          disabled={state.status !== 'playing'}
          aria-keyshortcuts="P"
        >
          {menu.pause} <span aria-hidden>P</span>
        </Menubar.CheckboxItem>
        <Menubar.Separator />
        <Menubar.RadioGroup value={level}>
          {LEVELS.map((name) => (
            <Menubar.RadioItem key={name} value={name} onSelect={() => playBoard(name)}>
              {levels[name]}
            </Menubar.RadioItem>
          ))}
          <Menubar.RadioItem value="custom" onSelect={() => showDialog({ name: 'custom' })}>
            {menu.custom}
          </Menubar.RadioItem>
          <Menubar.RadioItem value="daily" onSelect={() => navigate('/daily')}>
            {levels.daily}
          </Menubar.RadioItem>
        </Menubar.RadioGroup>
        <Menubar.Separator />
        <Menubar.CheckboxItem checked={noGuess} onCheckedChange={setNoGuess}>
          {menu.noGuess}
        </Menubar.CheckboxItem>
        <Menubar.CheckboxItem checked={state.questionMarks} onCheckedChange={setQuestionMarks}>
          {menu.marks}
        </Menubar.CheckboxItem>
        <Menubar.CheckboxItem
          checked={sound}
          onCheckedChange={(isOn) => changeSettings({ sound: isOn })}
        >
          {menu.sound}
        </Menubar.CheckboxItem>
        <Menubar.Separator />
        {/* Both give away the mines, so they wait for the end. */}
        <Menubar.Item onSelect={() => watchReplay(game)} disabled={!hasEnded}>
          {menu.replay}
        </Menubar.Item>
        <Menubar.Item onSelect={() => share(game)} disabled={!hasEnded}>
          {menu.share}
        </Menubar.Item>
        <Menubar.Item onSelect={() => pickFile(openFile)}>{menu.open}</Menubar.Item>
        <Menubar.Item onSelect={() => showDialog({ name: 'best-times' })}>
          {menu.bestTimes}
        </Menubar.Item>
      </Menu>
      <Menu label={menu.help} style={style}>
        <Menubar.Item
          onSelect={() => unrankBy(requestHint)}
          disabled={hasEnded}
          aria-keyshortcuts="H"
        >
          {menu.hint} <span aria-hidden>H</span>
        </Menubar.Item>
        <Menubar.CheckboxItem
          checked={showsChances}
          onCheckedChange={(isOn) =>
            unrankBy(() => useMinesweeperStore.setState({ showsChances: isOn }))
          }
        >
          {menu.chances}
        </Menubar.CheckboxItem>
        <Menubar.CheckboxItem
          checked={isSolverPlaying}
          onCheckedChange={(isOn) => unrankBy(() => watch(isOn))}
        >
          {menu.watch}
        </Menubar.CheckboxItem>
        <Menubar.Separator />
        <Menubar.Item onSelect={() => navigate('/help')}>{menu.howToPlay}</Menubar.Item>
      </Menu>
    </Menubar.Root>
  );
}
