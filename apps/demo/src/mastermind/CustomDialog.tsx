import { type GameSize, limits } from '@minado/core/mastermind';
import { type ReactElement, useState } from 'react';
import { Dialog } from '../desktop/Dialog.js';
import { Select } from '../desktop/fields.js';
import { useMastermindText } from './text.js';

const MEASURES = ['digits', 'colors', 'attempts'] as const;

interface CustomDialogProps {
  size: GameSize;
  onPlay(size: GameSize): void;
  onClose(): void;
}

function choicesFor(measure: keyof GameSize): string[] {
  const { min, max } = limits[measure];
  return Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
}

export function CustomDialog({ size, onPlay, onClose }: CustomDialogProps): ReactElement {
  const { custom: text } = useMastermindText();
  const [chosen, setChosen] = useState(size);
  return (
    <Dialog title={text.title} onClose={onClose} onSubmit={() => onPlay(chosen)} canCancel>
      {MEASURES.map((measure) => (
        <Select
          key={measure}
          label={text[measure]}
          value={String(chosen[measure])}
          choices={choicesFor(measure)}
          nameOf={String}
          onChange={(value) => setChosen({ ...chosen, [measure]: Number(value) })}
        />
      ))}
    </Dialog>
  );
}
