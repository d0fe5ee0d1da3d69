import { forwardRef, type HTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { langOf } from '../../../ui/labels.js';
import { type LookProps, useLook } from '../../../ui/look.js';
import { resolveLabels, type WindowLabelProps } from '../labels.js';
import { Bar, PALETTE, Surface } from './styles.js';

/** The props that set a window's title bar. */
export interface TitleBarProps {
  /** The words in the title bar. */
  title?: string | undefined;
  /** An image or an SVG to show before the title. */
  icon?: ReactNode;
  /** The title's level among the page's headings. Default: 2. */
  headingLevel?: number | undefined;
  /** Set it to false to leave the title bar out, for a window of your own. Default: true. */
  titleBar?: boolean | undefined;
  /** Set it to false to grey the title bar, as on a window that is behind another. Default: true. */
  active?: boolean | undefined;
  /** Adds a Minimize button. */
  onMinimize?: (() => void) | undefined;
  /** Adds a Maximize button, which is a Restore button while the window is maximized. */
  onMaximize?: (() => void) | undefined;
  /** Adds a Close button. */
  onClose?: (() => void) | undefined;
}

/** The props of `<WindowFrame/>`. */
export interface WindowFrameProps
  extends TitleBarProps,
    Pick<LookProps, 'theme'>,
    WindowLabelProps,
    Omit<HTMLAttributes<HTMLDivElement>, 'title'> {
  /** Whether the Maximize button shows as Restore. Default: false. */
  maximized?: boolean | undefined;
}

const GLYPHS = {
  minimize: 'M4 9h6v2H4z',
  maximize: 'M3 2h9v9H3zM4 4v6h7V4z',
  restore: 'M5 2h6v6H9V7h1V4H6v1H5zM3 5h6v6H3zM4 7v3h4V7z',
  close:
    'M4 3h2v1h1v1h2V4h1V3h2v1h-1v1h-1v1H9v1h1v1h1v1h1v1h-2V9H9V8H7v1H6v1H4V9h1V8h1V7h1V6H6V5H5V4H4z',
};

/** An empty window in the game's style, with a title bar, for pages that stand beside the game. */
export const WindowFrame = forwardRef<HTMLDivElement, WindowFrameProps>(
  function WindowFrame(props, ref): ReactElement {
    const {
      title,
      icon,
      headingLevel = 2,
      titleBar = true,
      active = true,
      maximized,
      children,
      ...others
    } = props;
    const { onMinimize, onMaximize, onClose, theme, locale, labels, ...rest } = others;
    const look = useLook(props, ref, PALETTE);
    const text = resolveLabels(props);
    const button = (name: keyof typeof GLYPHS, onClick: (() => void) | undefined): ReactNode =>
      onClick && (
        <button
          type="button"
          aria-label={text[name]}
          title={text[name]}
          onClick={() => onClick()}
          // A click takes no focus, so that the keys go on playing the game afterwards.
          onMouseDown={(event) => event.preventDefault()}
        >
          <svg viewBox="0 0 16 14" aria-hidden="true">
            <path d={GLYPHS[name]} />
          </svg>
        </button>
      );

    return (
      <Surface lang={langOf(props)} {...rest} {...look}>
        {titleBar && (
          <Bar data-part="title-bar" data-inactive={active ? undefined : ''}>
            {icon}
            {/* biome-ignore lint/a11y/useSemanticElements: a host's styles for headings must not reach it */}
            <div role="heading" aria-level={headingLevel}>
              {title}
            </div>
            {button('minimize', onMinimize)}
            {button(maximized ? 'restore' : 'maximize', onMaximize)}
            {button('close', onClose)}
          </Bar>
        )}
        {children}
      </Surface>
    );
  },
);
