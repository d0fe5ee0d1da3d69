import { textHook } from '../../shell/text.js';

const en = {
  metrics: {
    time: 'Time',
    assistedTime: 'Time, assisted',
    unfinished: 'Unfinished at',
    bbbv: '3BV',
    speed: '3BV/s',
    clicks: 'Clicks',
    efficiency: 'Efficiency',
  },
  share: {
    title: 'Share',
    board: 'Link to play this board',
    replay: 'Link to watch the replay',
    modes: {
      upk: 'A recording will be marked “UPK”, since the board was known beforehand.',
      cheat:
        'A recording will be marked “Cheat”, since the game had help or a pause. Some players, such as flop-player, will not open it.',
    },
    save: { EVF: 'Save Recording (EVF)', RAWVF: 'Save Recording (RAWVF)', MBF: 'Save Board (MBF)' },
    refusals: {
      shape: (format: string): string =>
        `${format} holds only ordinary square boards that start covered. Send a link instead.`,
      rules: (format: string): string =>
        `${format} cannot hold this game’s house rules. Send a link instead.`,
      undo: (format: string): string =>
        `${format} cannot hold a game with an undo. Send a link instead.`,
      size: (format: string): string =>
        `This game is too large for ${format}. Send a link instead.`,
    },
  },
  play: 'Play This Board',
};

export type Text = typeof en;
export const useReplayText = textHook('replay', en);
