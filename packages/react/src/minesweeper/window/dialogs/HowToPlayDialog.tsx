import type { ReactElement } from 'react';
import { nearestLocale } from '../../../ui/labels.js';
import { ModalDialog } from '../chrome/ModalDialog.js';
import { howToPlay as en } from './locales/en.js';
import { howToPlay as ptBR } from './locales/pt-BR.js';
import type { OwnDialogProps } from './look.js';

const RULES = { en, 'pt-BR': ptBR };

export function HowToPlayDialog({ look, text, onClose }: OwnDialogProps): ReactElement {
  const paragraphs = text.howToPlay
    ? text.howToPlay.split('\n')
    : RULES[nearestLocale(look.locale)];
  return (
    <ModalDialog {...look} title={text.howToPlayTitle} onClose={onClose}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </ModalDialog>
  );
}
