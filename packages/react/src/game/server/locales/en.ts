import type { ServerLabels } from '../labels.js';

export const en: ServerLabels = {
  reconnecting: 'Reconnecting… Your moves are kept.',
  abandoned: 'This game ended before it was finished.',
  frozen: (seconds) => `You hit a mine. Wait ${seconds} s.`,
  refused: (reason, code) => (code === 'no-referee' ? 'The game’s server was not found.' : reason),
};
