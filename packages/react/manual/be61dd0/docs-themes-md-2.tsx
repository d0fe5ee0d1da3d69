import { Minesweeper } from '@minado/react';

const MOODS = { happy: '🐱', surprised: '🙀', dead: '😿', cool: '😻' };

<Minesweeper icons={{ mine: <img src="/dog.svg" alt="" />, flag: '🐟', face: (mood) => MOODS[mood] }} />;
