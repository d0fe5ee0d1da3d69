import type { FeedbackRule } from '@minado/core/mastermind';
import { forwardRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { checkChoice } from '../ui/checks.js';
import { color, px } from '../ui/css.js';
import { langOf, pickLabels } from '../ui/labels.js';
import { useLook } from '../ui/look.js';
import { MarkArt, PinArt } from './art/marks.js';
import { MastermindPart, PALETTE } from './art/palette.js';
import { LABELS } from './labels.js';
import type { PartProps } from './partProps.js';

/** The props of `<Legend/>`. */
export interface LegendProps extends PartProps {
  /** The feedback rule to explain. Default: `positional`. */
  rule?: FeedbackRule | undefined;
}

const Root = styled(MastermindPart).withConfig({ componentId: 'minado-legend' })`
  display: flex;
  flex-wrap: wrap;
  gap: ${px(4)} ${px(10)};
  justify-content: center;
  width: ${px(336)};
  max-width: 100%;
  font-size: ${px(12)};
  font-weight: 500;
  & > span { display: flex; gap: ${px(3)}; align-items: center; }
  & > span > svg { width: ${px(17)}; }
  background: ${color('ground')};
  color: ${color('ink')};
`;

/** What the marks beside a guess mean. */
export const Legend = forwardRef<HTMLDivElement, LegendProps>(
  function Legend(props, ref): ReactElement {
    const { rule = 'positional', theme, scale, locale, labels, ...rest } = props;
    const look = useLook(props, ref, PALETTE);
    const text = pickLabels(LABELS, { locale, labels });
    checkChoice('rule', ['positional', 'counted', 'pegs'], rule);
    const isPegs = rule === 'pegs';

    return (
      <Root role="note" aria-label={text.legend} lang={langOf(props)} {...rest} {...look}>
        <span>
          {isPegs ? <PinArt pin="exact" /> : <MarkArt mark="1" />}
          <span>{text.legendExact}</span>
        </span>
        <span>
          {isPegs ? <PinArt pin="misplaced" /> : <MarkArt mark="?" />}
          <span>{text.legendElsewhere}</span>
        </span>
        {isPegs ? (
          <span>{text.legendUnordered}</span>
        ) : (
          <span>
            <MarkArt mark="X" />
            <span>{rule === 'counted' ? text.legendUsedUp : text.legendAbsent}</span>
          </span>
        )}
      </Root>
    );
  },
);
