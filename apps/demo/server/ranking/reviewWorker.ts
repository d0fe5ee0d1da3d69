export { reviewWin as default } from './referees/review.js';
