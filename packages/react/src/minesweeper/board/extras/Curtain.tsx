import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../ui/Button.js';
import { color, px, RESET } from '../../../ui/css.js';
import type { Labels } from '../../labels.js';
import { WELL_DEPTH } from '../geometry.js';

const Cover = styled.div.withConfig({ componentId: 'minado-curtain' })`
  ${RESET}
  position: absolute;
  inset: ${px(WELL_DEPTH)};
  display: grid;
  place-content: center;
  gap: 8px;
  background: ${color('ground')};
  font-size: 14px;
`;

export function Curtain({ labels, onResume }: { labels: Labels; onResume(): void }): ReactElement {
  return (
    <Cover>
      <span>{labels.paused}</span>
      <Button type="button" onClick={onResume}>
        {labels.resume}
      </Button>
    </Cover>
  );
}
