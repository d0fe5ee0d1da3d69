import { Minesweeper, type MinesweeperProps } from '@minado/react';

// `.` is a cell, and `_` is a gap.
const HEART = [
  '__...___...__',
  '_....._....._',
  '.............',
  '.............',
  '.............',
  '_..........._',
  '__.........__',
  '___.......___',
  '____.....____',
  '_____..._____',
  '______.______',
];

export function HeartBoard(props: MinesweeperProps) {
  return (
    <Minesweeper
      theme={{ base: 'modern', covered: '#c2255c', light: '#c2255c', ground: '#fff0f6' }}
      {...props}
      shape={HEART}
      mines={12}
      noGuess
    />
  );
}
