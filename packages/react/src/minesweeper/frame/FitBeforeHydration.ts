import { styled } from 'styled-components';
import { RESET } from '../../ui/css.js';

/**
 * Works out `scale="fit"` in CSS, for a server's markup, so that nothing moves when the page hydrates
 * and measures for itself. It is the sum that `useFitScale` does, for a container of no fixed height.
 */
export const FitBeforeHydration = styled.div.withConfig({ componentId: 'minado-fit' })`
  ${RESET}
  display: contents;
  @supports (width: round(down, 1cqw, 1px)) {
    &[data-unmeasured] { display: block; width: 100%; container-type: inline-size; }
    &[data-unmeasured] > * {
      --mn-across: calc((100cqw + 0.5px) / var(--mn-fit-width, 9999));
      --mn-down: calc((100vh + 0.5px - var(--mn-fit-footer, 0) * 1px) / var(--mn-fit-height, 9999));
      --mn-px: max(0.5px, round(down, min(var(--mn-across), var(--mn-down)), 1px / 16));
    }
  }
`;
