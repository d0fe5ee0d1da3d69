import type { GameName } from '../../../server/protocol.js';
import type { Member, Progress, RoomAnswer } from '../../../server/roomProtocol.js';
import { textHook } from '../../shell/text.js';

const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

export const en = {
  noServer:
    'Rooms need a server to hold the game that their players share, and this copy of the site has none. Every game can still be played alone.',
  joinTitle: 'Join a room',
  code: 'Room code',
  join: 'Join',
  yours: 'Your rooms',
  allRooms: 'Back to Rooms',
  newTitle: 'Open a room',
  mode: 'Mode',
  game: 'Game',
  level: 'Level',
  modes: { race: 'Race', together: 'Together', class: 'Class' },
  modeHelp: {
    race: 'From 2 to 50 players get the same board, words or code at the same moment.',
    together: 'Up to 16 players clear one Minesweeper board, and share its lives.',
    class: 'Up to 200 pupils play at their own pace, and you see how each is doing.',
  },
  amounts: {
    minutes: 'Time limit, in minutes',
    lives: 'Lives',
    days: 'Days that it stays open',
    width: 'Width',
    height: 'Height',
    mines: 'Mines',
  },
  switches: {
    madeUpNames: 'Make up the pupils’ names',
    isTimed: 'Time the pupils',
    showsAnswers: 'Show a pupil a missed answer before the class ends',
  },
  anotherList: 'Another List…',
  needsList: 'Load your words first, or choose the built-in ones.',
  tooManyWords: (most: number): string => `A class takes a list of up to ${most} words.`,
  create: 'Create Room',
  howToJoin: (site: string): string => `Scan this, or go to ${site}, open Rooms and enter`,
  qr: 'QR code of the link',
  link: 'Link',
  leave: 'Leave on This Device',
  leaveWarning: (isOwner: boolean): string =>
    isOwner
      ? 'This device forgets the room. You can come back as its owner only by the private link.'
      : 'This device forgets your seat, so that somebody else can join on it. You cannot take the seat back.',
  wrongLink: 'This private link is not right. Check that all of it was copied.',
  showScores: 'Show the scores on this screen',
  done: 'Done',
  invite: 'Invite someone',
  ownerMayPlay: 'To play too, give your name.',
  nobody: 'Nobody has joined yet.',
  reconnecting: 'The room cannot be reached. Trying again…',
  standing({ mode, phase, isOwner }: RoomAnswer, { name, isPlaying, progress }: Member): string {
    if (mode === 'class') {
      if (phase === 'over') return `${name}, this class has closed.`;
      return progress && progress.status !== 'playing'
        ? `${name}, your teacher has your result.`
        : `You are ${name}.`;
    }
    if (phase !== 'playing') return isOwner ? '' : 'Waiting for the owner to start.';
    if (!isPlaying) return 'This race has begun. You can watch it, and play in the next.';
    return progress && progress.status !== 'playing'
      ? 'You have finished. Waiting for the others.'
      : '';
  },
  startsIn: (seconds: number): string => `Starts in ${seconds}`,
  timeLeft: (time: string): string => `${time} left`,
  players: (count: number): string => counted(count, 'player', 'players'),
  progressTitle: 'Progress',
  score: 'Score',
  watching: 'Watching',
  notStarted: 'Not started',
  progress: {
    minesweeper: ({ done, total, mistakes }: Progress): string =>
      `${done}/${total} cells${mistakes ? `, ${counted(mistakes, 'mine', 'mines')} hit` : ''}`,
    hangman: ({ done, total }: Progress): string => `${done}/${total} words`,
    mastermind: ({ done }: Progress): string => counted(done, 'guess', 'guesses'),
  },
  outcome(game: GameName, { status, isCutShort }: Progress): string {
    if (isCutShort) return 'Not finished';
    return game === 'hangman' || status === 'won' ? 'Finished' : 'Not solved';
  },
  watch: (name: string): string => `Replay of ${name}`,
  podium: 'Podium',
  noWinner: 'Nobody won this one.',
  cleared: (time: string): string => `You cleared the board together, in ${time}.`,
  notCleared: (done: number, total: number): string =>
    `The game is over, with ${done} of ${total} cells open.`,
  shares: { opened: 'Opened', flagged: 'Flags', hit: 'Mines hit' },
  deeds: {
    opened: (name: string): string => `${name} opened a cell`,
    flagged: (name: string): string => `${name} placed a flag`,
    unflagged: (name: string): string => `${name} took a flag away`,
    hit: (name: string): string => `${name} hit a mine`,
  },
  finished: (count: number, all: number): string => `${count} of ${all} finished`,
  download: 'Download CSV',
  missedWords: (count: number): string => `${counted(count, 'word was', 'words were')} missed`,
  word: 'Word',
  missedBy: 'Missed by',
  csv: {
    separator: ',',
    name: 'Name',
    status: 'Status',
    playing: 'Playing',
    done: { minesweeper: 'Cells opened', hangman: 'Words won', mastermind: 'Guesses' },
    total: 'Out of',
    mistakes: 'Mines hit',
    missed: 'Words missed',
    seconds: 'Seconds',
  },
  owner: {
    start: 'Start',
    again: { race: 'Rematch', together: 'New Board' },
    openUntil: (date: string): string => `Open until ${date}.`,
    keptUntil: (date: string): string =>
      `This class has closed. Its results are kept until ${date}.`,
    manage: 'Manage the room',
    lock: 'Lock the room, so that nobody else can join',
    share: 'Show the pupils each other’s results',
    linkTitle: 'Private Link',
    linkHelp: 'This link makes another device the room’s owner. Keep it, and show it to nobody.',
    end: 'End Now',
    endWarning: 'Every game stops where it is. Players who lost then see the answer.',
    delete: 'Delete Room',
    deleteWarning: 'The room is deleted for good, with its names, words and results.',
    remove: (name: string): string => `Remove ${name}`,
    removeWarning:
      'This player leaves the room, and their result is deleted. Lock the room to keep them from joining again.',
  },
  problems: {
    'unknown-room': 'No room has this code. Check it, or ask whether the room was deleted.',
    'room-expired': 'This room has expired.',
    'room-closed': 'This class has closed.',
    'room-locked': 'This room is locked. Ask its owner to unlock it.',
    'room-full': 'This room is full.',
    removed: 'The owner has removed you from this room.',
    'name-taken': 'Somebody in this room has that name. Choose another.',
    'too-few-players': 'A race needs at least two players.',
    'too-many-rooms': 'This server has no space for another room just now.',
    'too-many-requests': 'That was too many tries. Wait a little, and try again.',
    'too-large': 'This list is too large for a class. Use fewer words, or shorter clues.',
    unreachable: 'The server cannot be reached. Check the connection, and try again.',
  } as Record<string, string>,
};

export type Text = typeof en;
export const useRoomText = textHook('rooms', en);
