import { useGameState, useHint } from '@minado/react';
import * as Menubar from '@radix-ui/react-menubar';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { showDialog } from '../stores/dialog.js';
import {
  playBoard,
  setNoGuess,
  setQuestionMarks,
  useMinesweeperStore,
} from '../stores/minesweeper.js';
import { changeSettings, LEVELS, useSettings } from '../stores/settings.js';
import { useText } from '../text/useText.js';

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
  const { level, questionMarks, sound, noGuess } = useSettings();
  const { game, showsChances, isSolverPlaying } = useMinesweeperStore();
  const { request: requestHint } = useHint(game);
  const isOver = useGameState(game, ({ status }) => status === 'won' || status === 'lost');

  const watch = (isOn: boolean): void => {
    if (isOn && isOver) game.restart();
    useMinesweeperStore.setState({ isSolverPlaying: isOn });
  };

  return (
    <Menubar.Root className="menu-bar">
      <Menu label={menu.game} style={style}>
        <Menubar.Item onSelect={game.restart} aria-keyshortcuts="F2">
          {menu.new} <span aria-hidden>F2</span>
        </Menubar.Item>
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
        </Menubar.RadioGroup>
        <Menubar.Separator />
        <Menubar.CheckboxItem checked={noGuess} onCheckedChange={setNoGuess}>
          {menu.noGuess}
        </Menubar.CheckboxItem>
        <Menubar.CheckboxItem checked={questionMarks} onCheckedChange={setQuestionMarks}>
          {menu.marks}
        </Menubar.CheckboxItem>
        <Menubar.CheckboxItem
          checked={sound}
          onCheckedChange={(isOn) => changeSettings({ sound: isOn })}
        >
          {menu.sound}
        </Menubar.CheckboxItem>
        <Menubar.Separator />
        <Menubar.Item onSelect={() => showDialog({ name: 'best-times' })}>
          {menu.bestTimes}
        </Menubar.Item>
      </Menu>
      <Menu label={menu.help} style={style}>
        <Menubar.Item onSelect={requestHint} disabled={isOver} aria-keyshortcuts="H">
          {menu.hint} <span aria-hidden>H</span>
        </Menubar.Item>
        <Menubar.CheckboxItem
          checked={showsChances}
          onCheckedChange={(isOn) => useMinesweeperStore.setState({ showsChances: isOn })}
        >
          {menu.chances}
        </Menubar.CheckboxItem>
        <Menubar.CheckboxItem checked={isSolverPlaying} onCheckedChange={watch}>
          {menu.watch}
        </Menubar.CheckboxItem>
        <Menubar.Separator />
        <Menubar.Item onSelect={() => showDialog({ name: 'help' })}>{menu.howToPlay}</Menubar.Item>
        <Menubar.Separator />
        <Menubar.Item onSelect={() => showDialog({ name: 'about' })}>{menu.about}</Menubar.Item>
      </Menu>
    </Menubar.Root>
  );
}
