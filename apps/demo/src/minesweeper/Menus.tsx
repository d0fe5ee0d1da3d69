import * as Menubar from '@radix-ui/react-menubar';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import {
  playBoard,
  setQuestionMarks,
  showDialog,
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
  const { level, questionMarks, sound } = useSettings();
  const game = useMinesweeperStore((store) => store.game);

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
        <Menubar.Item onSelect={() => showDialog({ name: 'help' })}>{menu.howToPlay}</Menubar.Item>
        <Menubar.Separator />
        <Menubar.Item onSelect={() => showDialog({ name: 'about' })}>{menu.about}</Menubar.Item>
      </Menu>
    </Menubar.Root>
  );
}
