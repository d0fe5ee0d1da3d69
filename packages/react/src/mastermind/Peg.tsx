import { limits } from '@minado/core/mastermind';
import { forwardRef, type HTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { invalidProp } from '../ui/checks.js';
import { px } from '../ui/css.js';
import { useLook } from '../ui/look.js';
import { MastermindPart, PALETTE } from './art/palette.js';
import { PegArt } from './art/pegs.js';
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

const Root = styled(MastermindPart).withConfig({ componentId: 'minado-peg' })`
  display: inline-block;
  width: ${px(32)};
`;

/** A digit in its colour. */
export const Peg = forwardRef<HTMLSpanElement, PegProps>(function Peg(props, ref): ReactElement {
  const { digit, theme, scale, ...rest } = props;
  const look = useLook(props, ref, PALETTE);
  if (!/^[1-9]$/.test(String(digit))) {
    throw invalidProp('digit', `a whole number from 1 to ${limits.colors.max}`, digit);
  }
  return (
    <Root as="span" translate="no" role="img" aria-label={String(digit)} {...rest} {...look}>
      <PegArt digit={String(digit)} />
    </Root>
  );
});
