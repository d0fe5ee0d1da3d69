import { presets } from '@minado/core';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { GameName } from '../../server/protocol.js';
import { LONGEST_SIDE, MOST_DAYS, type Mode, type RoomOptions } from '../../server/roomProtocol.js';
import { useCommonText } from '../common/locales/en.js';
import { callApi } from '../server/api.js';
import { Button } from '../shell/Button.js';
import { Checkbox } from '../shell/Checkbox.js';
import { Choice, Select, TextField } from '../shell/controls.js';
import { watchPage } from '../shell/lateAnswers.js';
import { useText } from '../shell/locales/en.js';
import { LEVELS, WORD_GAME_LEVELS } from '../shell/settings.js';
import { useLocale } from '../shell/text.js';
import { ClassWords, type WordChoice } from './ClassWords.js';
import { useRoomText } from './locales/en.js';
import { keepSeat } from './seats.js';
import { Unready, useAction } from './useAction.js';

const MODES = ['race', 'together', 'class'] as const satisfies Mode[];
const GAMES = ['minesweeper', 'hangman', 'mastermind'] as const satisfies GameName[];
const CLASS_SWITCHES = ['madeUpNames', 'isTimed', 'showsAnswers'] as const;

type Amount = 'minutes' | 'lives' | 'days' | 'width' | 'height' | 'mines';

const FIRST = { minutes: '10', lives: '3', days: '7', width: '40', height: '30', mines: '200' };

function amountsOf(mode: Mode, game: GameName, level: string): Amount[] {
  if (mode === 'race') return ['minutes'];
  if (mode === 'class') return game === 'minesweeper' ? ['lives', 'days'] : ['days'];
  return level === 'custom' ? ['width', 'height', 'mines', 'lives'] : ['lives'];
}

export function NewRoom(): ReactElement {
  const text = useRoomText();
  const { pages } = useText();
  const { levels } = useCommonText();
  const language = useLocale();
  const { run, alert, dismiss } = useAction();
  const [mode, setMode] = useState<Mode>('race');
  const [wantedGame, setGame] = useState<GameName>('minesweeper');
  const [wantedLevel, setLevel] = useState('');
  const [typed, setTyped] = useState(FIRST);
  const [switches, setSwitches] = useState<Partial<RoomOptions>>({});
  const [list, setList] = useState<WordChoice>();
  useEffect(() => dismiss(), [list]);

  const game = mode === 'together' ? 'minesweeper' : wantedGame;
  const choices: readonly [keyof typeof levels, ...(keyof typeof levels)[]] =
    game !== 'minesweeper'
      ? WORD_GAME_LEVELS
      : mode === 'together'
        ? [...LEVELS, 'custom']
        : LEVELS;
  const level = choices.find((choice) => choice === wantedLevel) ?? choices[0];
  const amounts = amountsOf(mode, game, level);
  const hasList = mode === 'class' && game === 'hangman';
  const cells = Number(typed.width) * Number(typed.height);
  const most = {
    minutes: 60,
    lives: 20,
    days: MOST_DAYS,
    width: LONGEST_SIDE,
    height: LONGEST_SIDE,
    mines: Math.floor(cells / 2),
  };

  async function open(): Promise<void> {
    if (hasList && !list) throw new Unready(text.needsList);
    const options = {
      ...{ language, level: level === 'custom' ? undefined : level },
      ...Object.fromEntries(amounts.map((name) => [name, Number(typed[name])])),
      ...(mode === 'class' && switches),
      ...(hasList && list),
    };
    const isStillHere = watchPage();
    const { code, key } = await callApi<{ code: string; key: string }>('rooms', {
      game,
      mode,
      options,
    });
    keepSeat(code, { ownerKey: key });
    if (isStillHere()) navigate(`/room/${code}`);
  }
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    void run(open);
  };

  return (
    <>
      <h2>{text.newTitle}</h2>
      <Choice
        label={text.mode}
        value={mode}
        choices={MODES}
        nameOf={(each) => text.modes[each]}
        onChange={setMode}
      />
      <p>{text.modeHelp[mode]}</p>
      {mode !== 'together' && (
        <Choice
          label={text.game}
          value={game}
          choices={GAMES}
          nameOf={(each) => pages[each]}
          onChange={setGame}
        />
      )}
      {hasList && <ClassWords onChange={setList} />}
      <form className="room-form" onSubmit={onSubmit}>
        <Select
          label={text.level}
          value={level}
          choices={choices}
          nameOf={(each) => levels[each]}
          onChange={setLevel}
        />
        {amounts.map((name) => (
          <TextField
            key={name}
            label={text.amounts[name]}
            type="number"
            required
            min={name === 'width' || name === 'height' ? presets.beginner.width : 1}
            max={most[name]}
            value={typed[name]}
            onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
          />
        ))}
        {mode === 'class' &&
          CLASS_SWITCHES.map((name) => (
            <Checkbox
              key={name}
              label={text.switches[name]}
              value={switches[name] ?? false}
              onChange={(isOn) => setSwitches({ ...switches, [name]: isOn })}
            />
          ))}
        {alert}
        <Button type="submit">{text.create}</Button>
      </form>
    </>
  );
}
