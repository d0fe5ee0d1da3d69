import type { FeedbackRule } from '@minado/core/mastermind';
import { forwardRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { checkChoice } from '../common/checks.js';
import { PART, px, scaleRule } from '../common/css.js';
import { pickLabels } from '../common/labels.js';
import type { ThemeProps } from '../common/themes.js';
import { useTheme } from '../common/useTheme.js';
import { MarkArt, PinArt } from './art/marks.js';
import { ART_RULES } from './art/shapes.js';
import { LABELS } from './labels.js';
import type { PartProps } from './partProps.js';

/** The props of `<Legend/>`. */
export interface LegendProps extends PartProps {
  /** The feedback rule to explain. Default: `positional`. */
  rule?: FeedbackRule | undefined;
}

function paintLegend({ $theme: theme, $scale }: ThemeProps): string {
  return `${scaleRule($scale)} background: ${theme.ground}; color: ${theme.ink};`;
}

const Root = styled.div.withConfig({ componentId: 'minado-legend' })<ThemeProps>`
  ${PART}
  display: flex;
  flex-wrap: wrap;
  gap: ${px(4)} ${px(10)};
  justify-content: center;
  width: ${px(336)};
  max-width: 100%;
  font-size: ${px(12)};
  font-weight: 500;
  ${ART_RULES}
  & > span { display: flex; gap: ${px(3)}; align-items: center; }
  & > span > svg { width: ${px(17)}; }
  ${paintLegend}
`;

/** What the marks beside a guess mean. */
export const Legend = forwardRef<HTMLDivElement, LegendProps>(
  function Legend(props, ref): ReactElement {
    const { rule = 'positional', theme: themeProp, scale, locale, labels, ...rest } = props;
    const theme = useTheme(themeProp);
    const text = pickLabels(LABELS, { locale, labels });
    checkChoice('rule', ['positional', 'counted', 'pegs'], rule);
    const isPegs = rule === 'pegs';

    return (
      <Root
        role="note"
        aria-label={text.legend}
        lang={locale ?? 'en'}
        {...rest}
        ref={ref}
        $theme={theme}
        $scale={scale}
      >
        <span>
          {isPegs ? <PinArt pin="exact" theme={theme} /> : <MarkArt mark="1" theme={theme} />}
          {text.legendExact}
        </span>
        <span>
          {isPegs ? <PinArt pin="misplaced" theme={theme} /> : <MarkArt mark="?" theme={theme} />}
          {text.legendElsewhere}
        </span>
        {isPegs ? (
          <span>{text.legendUnordered}</span>
        ) : (
          <span>
            <MarkArt mark="X" theme={theme} />
            {rule === 'counted' ? text.legendUsedUp : text.legendAbsent}
          </span>
        )}
      </Root>
    );
  },
);
