import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button.js';
import { FlagSwitch } from '../../frame/FlagSwitch.js';
import type { Labels } from '../../labels.js';

interface FooterButtonsProps {
  text: Labels;
  isFlagging: boolean;
  /** Each button shows if it has something to call. */
  onFlagging: ((isOn: boolean) => void) | false | undefined;
  onHint: (() => void) | false | undefined;
}

export function FooterButtons({
  text,
  isFlagging,
  onFlagging,
  onHint,
}: FooterButtonsProps): ReactElement {
  return (
    <>
      {onFlagging && <FlagSwitch isOn={isFlagging} onChange={onFlagging} label={text.flagMode} />}
      {onHint && (
        <Button type="button" onClick={onHint}>
          {text.hint}
        </Button>
      )}
    </>
  );
}
