import { type ReactElement, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { dayOf } from '../minesweeper/daily.js';
import { type PlayedGame, removeGame, replays } from '../minesweeper/history.js';
import { StandingButton } from '../ranking/StandingNote.js';
import { useReplayText } from '../replay/locales/en.js';
import { IconButton } from '../shell/controls.js';
import { confirm } from '../shell/Dialog.js';
import { useFormats } from '../shell/formats.js';
import { ICONS } from '../shell/icons.js';
import { Table } from '../shell/Table.js';
import { useStatisticsText } from './locales/en.js';

/** Games that are given oldest first, shown newest first. */
export function GameTable({ games }: { games: readonly PlayedGame[] }): ReactElement {
  const text = useStatisticsText();
  const { metrics } = useReplayText();
  const format = useFormats();
  const [isMissing, setMissing] = useState(false);

  const watch = async (id: string): Promise<void> => {
    const replay = await replays.get(id);
    if (replay) navigate(`/replay/${replay.save}`);
    setMissing(!replay);
  };
  const when = (game: PlayedGame): string =>
    game.category === 'daily' ? format.day(dayOf(game)) : format.dateTime(game.playedAt);
  const outcome = ({ result, unfair, ticketId }: PlayedGame): ReactElement => (
    <span className="choice">
      <span>{text.results[result]}</span>
      {unfair && <small>{` (${text.unfair[unfair]})`}</small>}
      {result === 'won' && <StandingButton ticketId={ticketId} />}
    </span>
  );
  const actions = (game: PlayedGame): ReactElement => (
    <span className="actions">
      {game.result !== 'unfinished' && (
        <IconButton
          icon={ICONS.replay}
          label={text.watch(when(game))}
          onClick={() => watch(game.id)}
        />
      )}
      <IconButton
        icon={ICONS.remove}
        label={text.remove(when(game))}
        onClick={() =>
          confirm(text.remove(when(game)), text.removeWarning, () => removeGame(game.id))
        }
      />
    </span>
  );

  return (
    <>
      <Table
        rows={games.toReversed()}
        columns={[
          [text.when, when],
          [text.result, outcome],
          [
            metrics.time,
            (game) => format.seconds(game.result === 'unfinished' ? null : game.milliseconds),
            'number',
          ],
          [
            metrics.bbbv,
            (game) => game.result !== 'unfinished' && format.count(game.bbbv),
            'number roomy',
          ],
          [
            metrics.speed,
            (game) =>
              format.ratio(game.milliseconds ? (1000 * game.solvedBbbv) / game.milliseconds : null),
            'number roomy',
          ],
          [
            metrics.efficiency,
            (game) => format.percent(game.clicks ? game.solvedBbbv / game.clicks : null),
            'number roomy',
          ],
          [text.actions, actions, 'number'],
        ]}
      />
      {isMissing && <p role="alert">{text.noReplay}</p>}
    </>
  );
}
