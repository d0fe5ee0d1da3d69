import { type ReactElement, useEffect } from 'react';
import { useLocation, useParams } from 'wouter';
import type { GameName, Period } from '../../server/protocol.js';
import { useCommonText } from '../common/locales/en.js';
import { apiUrl, hasServer } from '../server/address.js';
import { Button } from '../shell/Button.js';
import { Checkbox } from '../shell/Checkbox.js';
import { Choice } from '../shell/controls.js';
import { showDialog } from '../shell/Dialog.js';
import { useText } from '../shell/locales/en.js';
import { Page } from '../shell/Page.js';
import { LEVELS, WORD_GAME_LEVELS } from '../shell/settings.js';
import { useRanked } from './choice.js';
import { JoinDialog } from './JoinDialog.js';
import { refreshNames } from './keys.js';
import { useRankingText } from './locales/en.js';
import { NamesDialog } from './NamesDialog.js';
import { RankedSwitch } from './RankedSwitch.js';
import { RankingList } from './RankingList.js';
import { Unpublished } from './StandingNote.js';

const GAMES = ['minesweeper', 'hangman', 'mastermind'] as const satisfies GameName[];
const PERIODS = ['all', 'week', 'today'] as const satisfies Period[];
const NO_GUESS = '-no-guess';

function oneOf<T extends string>(choices: readonly [T, ...T[]], wanted: string | undefined): T {
  return choices.find((choice) => choice === wanted) ?? choices[0];
}

export default function RankingPage(): ReactElement {
  const text = useRankingText();
  const { pages } = useText();
  const { levels } = useCommonText();
  const { player } = useRanked();
  useEffect(() => void refreshNames(), []);
  const [, navigate] = useLocation();
  const params = useParams<{ game?: string; level?: string; period?: string; page?: string }>();
  const game = oneOf(GAMES, params.game);
  const levelsOfGame = game === 'minesweeper' ? LEVELS : WORD_GAME_LEVELS;
  const list = {
    game,
    level: oneOf(levelsOfGame, params.level?.replace(NO_GUESS, '')),
    noGuess: game === 'minesweeper' && Boolean(params.level?.endsWith(NO_GUESS)),
    period: oneOf(PERIODS, params.period),
  };

  const show = (change: Partial<typeof list>, page?: number): void => {
    const next = { ...list, ...change };
    const path = `/ranking/${next.game}/${next.level}${next.noGuess ? NO_GUESS : ''}/${next.period}`;
    navigate(page ? `${path}/${page}` : path, { replace: true });
  };

  if (!hasServer()) {
    return (
      <Page name="ranking">
        <p className="well empty">{text.noServer}</p>
      </Page>
    );
  }
  return (
    <Page name="ranking" wide>
      <Choice
        label={text.game}
        value={game}
        choices={GAMES}
        nameOf={(name) => pages[name]}
        onChange={(name) => show({ game: name })}
      />
      <div className="row spread">
        <Choice
          label={text.level}
          value={list.level}
          choices={levelsOfGame}
          nameOf={(name) => levels[name]}
          onChange={(level) => show({ level })}
        />
        {game === 'minesweeper' && (
          <Checkbox
            label={text.noGuess}
            value={list.noGuess}
            onChange={(noGuess) => show({ noGuess })}
          />
        )}
        <Choice
          label={text.period}
          value={list.period}
          choices={PERIODS}
          nameOf={(name) => text.periods[name]}
          onChange={(period) => show({ period })}
        />
      </div>
      <RankingList
        key={JSON.stringify(list)}
        {...list}
        page={params.page}
        onPage={(page) => show({}, page)}
      />
      <div className="row spread">
        <RankedSwitch />
        {player && (
          <Button className="free-text" onClick={() => showDialog(<JoinDialog />)}>
            {text.names.playingAs(player)}
          </Button>
        )}
        <Button onClick={() => showDialog(<NamesDialog />)}>{text.names.open}</Button>
        {game === 'mastermind' && (
          <a className="button" href={apiUrl(`matches/mastermind/${list.level}`)} download>
            {text.xml}
          </a>
        )}
      </div>
      <Unpublished />
      <p className="detail">{text.proof}</p>
    </Page>
  );
}
