import type { ReactElement } from 'react';

const GLYPHS = {
  minimize: 'M4 9h6v2H4z',
  maximize: 'M3 2h9v9H3zM4 4v6h7V4z',
  restore: 'M5 2h6v6H9V7h1V4H6v1H5zM3 5h6v6H3zM4 7v3h4V7z',
  close:
    'M4 3h2v1h1v1h2V4h1V3h2v1h-1v1h-1v1H9v1h1v1h1v1h1v1h-2V9H9V8H7v1H6v1H4V9h1V8h1V7h1V6H6V5H5V4H4z',
};

interface TitleButtonProps {
  glyph: keyof typeof GLYPHS;
  label: string;
  onClick(): void;
}

export function TitleButton({ glyph, label, onClick }: TitleButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`title-button ${glyph}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 14" aria-hidden="true">
        <path d={GLYPHS[glyph]} />
      </svg>
    </button>
  );
}
