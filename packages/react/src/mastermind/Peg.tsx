import { limits } from '@minado/core/mastermind';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../common/checks.js';
import { PART, px, scaleRule } from '../common/css.js';
import { useTheme } from '../common/useTheme.js';
import { PegArt } from './art/pegs.js';
import { ART_RULES } from './art/shapes.js';
import type { PartProps } from './partProps.js';

/** The props of `<Peg/>`. */
export interface PegProps
  extends Pick<PartProps, 'theme'>,
    Omit<HTMLAttributes<HTMLSpanElement>, 'children'> {
  /** From 1 to 9, as a number or as a character of a code. */
  digit: number | string;
  /** Multiplies the size. Default: 1, for 32 px. */
  scale?: number | undefined;
}

const Root = styled.span.withConfig({ componentId: 'minado-peg' })<{ $scale: number | undefined }>`
  ${PART}
  display: inline-block;
  width: ${px(32)};
  ${ART_RULES}
  ${({ $scale }) => scaleRule($scale)}
`;

/** A digit in its colour. */
export const Peg = forwardRef<HTMLSpanElement, PegProps>(function Peg(props, ref): ReactElement {
  const { digit, theme, scale, ...rest } = props;
  const resolvedTheme = useTheme(theme);
  if (!/^[1-9]$/.test(String(digit))) {
    throw invalidProp('digit', `a whole number from 1 to ${limits.colors.max}`, digit);
  }
  return (
    <Root role="img" aria-label={String(digit)} {...rest} ref={ref} $scale={scale}>
      <PegArt digit={String(digit)} theme={resolvedTheme} />
    </Root>
  );
});
