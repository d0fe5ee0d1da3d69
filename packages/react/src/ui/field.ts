import { byLook, color } from './css.js';
import { bevel, ring, rounded } from './edges.js';

/** The ground and edge of a field to type or choose in. */
export const FIELD = `
  background: ${byLook(color('light'), color('open'))};
  ${bevel('sunken2')} ${rounded(6)} ${ring('light')}
`;
