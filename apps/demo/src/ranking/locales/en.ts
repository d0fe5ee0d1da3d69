import { textHook } from '../../shell/text.js';

const en = {
  game: 'Game',
  level: 'Level',
  period: 'Period',
  periods: { all: 'All time', week: 'This week', today: 'Today' },
  rank: 'Rank',
  player: 'Player',
  you: 'you',
  points: 'Points',
  wins: 'Wins',
  averageAttempts: 'Attempts per win',
  date: 'Date',
  watch: (player: string): string => `Watch the game of ${player}`,
  xml: 'Download the Matches (XML)',
  empty: 'Nobody is here yet. Finish a ranked game, and you are first.',
  noServer:
    'This copy of the site has no ranking server, so there is no public ranking. Your own scores are kept in this browser.',
  failed: 'The ranking server is not answering. You can still play with ranked games turned off.',
  noReplay: 'That replay could not be fetched.',
  retry: 'Try Again',
  offline: 'You are offline. You can still play with ranked games turned off.',
  proof:
    'The server keeps each ranked game’s secret and its clock, and holds back what no person could have done. It cannot tell a patient program from a person. Days and weeks follow UTC.',
  games: 'Games',
  join: {
    title: 'Play Ranked Games',
    terms:
      'Every game at a standard level will count in the public ranking under this name, even one that you lose or leave. Ranked games need a connection, and have no hints, undo or pause.',
  },
  offer: 'Play Ranked…',
  playUnranked: 'Play Unranked',
  giveUp: 'Give Up',
  giveUpWarning: 'This ranked game will count as lost. Give it up?',
  notStandard: 'Unranked: only the standard levels, rules and words count.',
  fromNextGame: 'Unranked. Your next game will be ranked.',
  lossCounts: (player: string): string => `This loss counts for ${player}.`,
  problems: {
    'name-taken':
      'That name, or one that looks like it, is in use. Choose another. If it is yours, enter its code, or ask whoever runs this site for one.',
    'name-blocked': 'The ranking does not allow that name. Choose another.',
    'not-yours': 'This browser no longer owns that entry.',
    'not-a-win': 'A loss counts, and cannot be withdrawn.',
    unreachable: 'The ranking could not be reached. Try again later.',
  } as Record<string, string>,
  unpublished: (game: string, date: string): string =>
    `Your ${game} game of ${date} is not published yet.`,
  chooseName: 'Choose a Name…',
  publishAs: (player: string): string => `Publish as ${player}`,
  anotherName: 'Another Name…',
  standingTitle: 'This Game in the Ranking',
  published: (player: string, rank: number): string => `${player} is number ${rank} in the ranking`,
  heldBack: (reason: string, id: number | undefined): string =>
    `This game is held back from the ranking. ${reason} It stays in your own history.${id ? ` Whoever runs this site can release it, as result ${id}.` : ''}`,
  heldBackFor: {
    'too-fast': 'It was far faster than people play.',
    'too-early': 'It reached the server before its own time could have passed.',
    'too-lucky': 'Its guesses were too lucky to believe.',
    'blocked-name': 'Its name is blocked.',
  } as Record<string, string>,
  standings: {
    unnamed: 'This game has no name yet. Publishing puts it in the public ranking.',
    expired: 'The ranking can no longer take this game. It stays in your own history.',
    removed: 'This game was taken out of the ranking.',
  },
  inAWord: {
    unnamed: 'Publish…',
    published: 'Published',
    heldBack: 'Held Back',
    expired: 'Expired',
    removed: 'Removed',
  },
  withdraw: {
    action: 'Withdraw…',
    title: 'Withdraw This Game',
    gameOf: (date: string): string => `Withdraw the game of ${date}`,
    warning: 'The game leaves the public ranking for good. Your other games stay.',
  },
  names: {
    open: 'Your Names…',
    title: 'Your Names',
    playingAs: (player: string): string => `Playing as ${player}…`,
    show: 'Keep Your Name’s Code…',
    haveCode: 'Enter a Code…',
    help: 'Keep this code somewhere safe, and show it to nobody. Whoever has it can play and withdraw games under these names. Enter it on another device to use them there.',
    none: 'A name becomes yours when you turn on ranked games. If you have one on another device, enter its code here.',
    code: 'Code',
    enter: 'Add a code',
    wrongCode: 'No name belongs to that code. A code has 32 letters and digits.',
    added: (names: string): string => `This browser can now play as ${names}.`,
  },
  noGuess: 'No Guessing',
  time: 'Time',
};

export type Text = typeof en;
export const useRankingText = textHook('ranking', en);
