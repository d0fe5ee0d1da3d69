import { lazy, type ReactElement, useMemo } from 'react';
import * as v from 'valibot';
import { useLocation, useParams } from 'wouter';
import { useCommonText } from '../common/locales/en.js';
import { MINESWEEPER, openGame } from '../minesweeper/game.js';
import { HISTORY_CATEGORIES, history, type PlayedGame } from '../minesweeper/history.js';
import { entryIdOf, type Identity } from '../minesweeper/record.js';
import { Choice, Figures } from '../shell/controls.js';
import { useFormats, useToday } from '../shell/formats.js';
import { Page } from '../shell/Page.js';
import { Loading, PageBoundary } from '../shell/PageBoundary.js';
import { keptRecord, parseRecord } from '../storage/keptGame.js';
import { parsedBy } from '../storage/schemas.js';
import { webStorage } from '../storage/webStorage.js';
import { GameTable } from './GameTable.js';
import { useStatisticsText } from './locales/en.js';
import { summarize } from './summary.js';
import { YourData } from './YourData.js';

const TimesChart = lazy(() => import('./TimesChart.js'));

const ALWAYS_LISTED = 3;

function idInPlay(): string | undefined {
  const kept =
    keptRecord(MINESWEEPER) ?? parseRecord(MINESWEEPER, webStorage.getItem(MINESWEEPER.key));
  const game = v.safeParse(parsedBy(openGame), kept?.save);
  return game.success && kept?.status === 'playing'
    ? entryIdOf(game.output, kept as Identity)
    : undefined;
}

function LevelHistory({ games }: { games: readonly PlayedGame[] }): ReactElement {
  const text = useStatisticsText();
  const format = useFormats();
  const today = useToday();
  const { played, winRate, streak, longestStreak, times, best, average } = useMemo(
    () => summarize(games, today),
    [games, today],
  );
  if (played === 0) return <p className="well empty">{text.empty}</p>;
  return (
    <>
      <Figures
        figures={{
          [text.played]: format.count(played),
          [text.winRate]: format.percent(winRate),
          [text.streak]: format.count(streak),
          [text.longestStreak]: format.count(longestStreak),
          [text.best]: format.seconds(best),
          [text.average]: format.seconds(average),
        }}
      />
      <p className="detail">{text.leftOut}</p>
      {times.length > 0 && (
        <div className="well chart">
          <PageBoundary>
            <TimesChart times={times} />
          </PageBoundary>
        </div>
      )}
      <GameTable games={games} />
    </>
  );
}

export default function StatisticsPage(): ReactElement {
  const text = useStatisticsText();
  const { levels } = useCommonText();
  const [, navigate] = useLocation();
  const { level } = useParams<{ level?: string }>();
  const stored = history.useItems();
  const currentId = useMemo(() => (stored ? idInPlay() : undefined), [stored]);

  // The game in play is unfinished, but not abandoned.
  const all = useMemo(
    () =>
      (stored ?? [])
        .filter(({ id, result }) => id !== currentId || result !== 'unfinished')
        .sort((a, b) => a.playedAt - b.playedAt),
    [stored, currentId],
  );
  const category =
    HISTORY_CATEGORIES.find((name) => name === level) ?? all.at(-1)?.category ?? 'beginner';
  const games = useMemo(() => all.filter((game) => game.category === category), [all, category]);
  const choices = HISTORY_CATEGORIES.filter(
    (name, place) =>
      place < ALWAYS_LISTED || name === category || all.some((game) => game.category === name),
  );

  return (
    <Page name="statistics" wide>
      <Choice
        label={text.level}
        value={category}
        choices={choices}
        nameOf={(name) => levels[name]}
        onChange={(name) => navigate(`/statistics/${name}`, { replace: true })}
      />
      {stored ? <LevelHistory key={category} games={games} /> : <Loading />}
      <YourData />
    </Page>
  );
}
