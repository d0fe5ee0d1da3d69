import { px } from './css.js';

export const NARROWEST_COLUMN = 250;
export const COLUMN_GAP = 16;

/**
 * A word game is one column, and two when its host makes it wide enough. This is no container
 * query, because the jsdom of Jest 29 drops a whole stylesheet that has one, the host's rules too.
 */
export const WIDE_LAYOUT = `
  .minado-columns, .minado-column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: ${px(8)} ${px(COLUMN_GAP)};
  }
  .minado-columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(${px(NARROWEST_COLUMN)}, 40%)), 1fr));
  }
`;
