import { type ComponentProps, type ReactElement, useEffect } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { GameName, RankingEntry } from '../../server/protocol.js';
import { IconButton } from '../shell/controls.js';
import { showDialog } from '../shell/Dialog.js';
import { useFormats } from '../shell/formats.js';
import { ICONS } from '../shell/icons.js';
import { useText } from '../shell/locales/en.js';
import { type Column, Table } from '../shell/Table.js';
import { keyOf, useOwnKeys } from './keys.js';
import { useRankingText } from './locales/en.js';
import { tickets } from './tickets.js';
import { WithdrawDialog } from './WithdrawDialog.js';

type RankingTableProps = { game: GameName; onWithdrawn(): void } & Pick<
  ComponentProps<typeof Table<RankingEntry>>,
  'rows' | 'paging'
>;

export function RankingTable({ game, onWithdrawn, ...table }: RankingTableProps): ReactElement {
  const text = useRankingText();
  const { pages } = useText();
  const format = useFormats();
  const keys = useOwnKeys();
  const published = tickets.useItems()?.filter(({ stage }) => stage === 'published');

  const isOwn = ({ player }: RankingEntry): boolean =>
    keyOf(keys, player) !== undefined || Boolean(published?.some((held) => held.player === player));
  const ownId = table.rows.find(isOwn)?.id;
  useEffect(() => {
    if (ownId) document.querySelector('tr[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [ownId]);

  const watch = (id: number): void =>
    navigate(`/entry/${id}`, { state: { from: location.hash.slice(1) } });
  function name(entry: RankingEntry): ReactElement {
    const { id, player } = entry;
    const [key, date] = [keyOf(keys, player), format.dateTime(Date.parse(entry.date))];
    return (
      <span className="actions spread">
        <span>
          <bdi translate="no">{player}</bdi>
          {isOwn(entry) && <span>{` (${text.you})`}</span>}
        </span>
        {key && entry.wins !== 0 && (
          <IconButton
            icon={ICONS.remove}
            label={text.withdraw.gameOf(date)}
            onClick={() =>
              showDialog(<WithdrawDialog proof={{ id, key }} date={date} onDone={onWithdrawn} />)
            }
          />
        )}
      </span>
    );
  }

  const columnsOfGame: Record<GameName, Column<RankingEntry>[]> = {
    minesweeper: [
      [text.games, ({ matches }) => format.count(matches), 'number roomy'],
      [text.time, ({ milliseconds = null }) => format.seconds(milliseconds), 'number'],
      [
        pages.replay,
        ({ id, player }) => (
          <IconButton icon={ICONS.replay} label={text.watch(player)} onClick={() => watch(id)} />
        ),
        'number',
      ],
    ],
    hangman: [[text.points, ({ points = 0 }) => format.count(points), 'number']],
    mastermind: [
      [
        text.wins,
        ({ wins = 0, matches }) => `${format.count(wins)} / ${format.count(matches)}`,
        'number',
      ],
      [
        text.averageAttempts,
        ({ averageAttempts = null }) => format.ratio(averageAttempts),
        'number',
      ],
    ],
  };
  const columns: Column<RankingEntry>[] = [
    [text.rank, ({ rank }) => format.count(rank), 'number'],
    [text.player, name, 'free-text'],
    [text.date, ({ date }) => format.dateTime(Date.parse(date)), 'roomy'],
    ...columnsOfGame[game],
  ];

  return <Table {...table} columns={columns} isCurrent={isOwn} />;
}
