import { styled } from 'styled-components';
import { color, px } from './css.js';
import { ring, rounded } from './edges.js';
import { Part } from './look.js';
import { raised } from './raised.js';

/** A column of parts on the theme's ground: the frame of a word game, or of the replay controls. */
export const Panel = styled(Part).withConfig({ componentId: 'minado-panel' })`
  display: inline-grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${px(10)};
  max-width: 100%;
  padding: ${px(12)};
  background: ${color('ground')};
  color: ${color('ink')};
  font-size: ${px(14)};
  image-rendering: auto;
  ${raised(3)} ${rounded(12)} ${ring('shadow')}
`;
