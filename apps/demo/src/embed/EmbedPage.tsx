import { Diagram, Minesweeper } from '@minado/react';
import { Hangman } from '@minado/react/hangman';
import { Mastermind } from '@minado/react/mastermind';
import { MinesweeperWindow } from '@minado/react/window';
import { type ElementType, type ReactElement, useRef, useState } from 'react';
import { useCommonText } from '../common/locales/en.js';
import { Button } from '../shell/Button.js';
import { Checkbox } from '../shell/Checkbox.js';
import { Choice, Select } from '../shell/controls.js';
import { useText } from '../shell/locales/en.js';
import { Page } from '../shell/Page.js';
import { useLocale } from '../shell/text.js';
import { useCopy } from '../shell/useCopy.js';
import { useEmbedText } from './locales/en.js';
import {
  type Control,
  controlsFor,
  PART_NAMES,
  PARTS,
  type PartName,
  type Picks,
  propsOf,
} from './parts.js';
import { htmlOf, snippetOf } from './snippet.js';
import './embed.css';

const COMPONENTS: Readonly<Record<PartName, ElementType>> = {
  minesweeper: Minesweeper,
  window: MinesweeperWindow,
  diagram: Diagram,
  hangman: Hangman,
  mastermind: Mastermind,
};

const FIRST_PICKS = {
  minesweeper: { scale: '1.5' },
  window: { storageKey: 'desk' },
  diagram: { scale: '2' },
};

function Picker(props: {
  label: string;
  control: Control;
  picked: string | undefined;
  onPick(option: string): void;
}): ReactElement {
  const { label, control, picked, onPick } = props;
  const options = control.map(([option]) => option);
  const value = picked ?? options[0] ?? '';
  return options.includes('true') ? (
    <Checkbox label={label} value={value === 'true'} onChange={(isOn) => onPick(`${isOn}`)} />
  ) : (
    <Select label={label} value={value} choices={options} nameOf={String} onChange={onPick} />
  );
}

export default function EmbedPage(): ReactElement {
  const text = useEmbedText();
  const { pages } = useText();
  const { copy: copyText } = useCommonText();
  const [name, setName] = useState<PartName>('minesweeper');
  const [picksByPart, setPicksByPart] = useState<Partial<Record<PartName, Picks>>>(FIRST_PICKS);
  const [format, setFormat] = useState<'React' | 'HTML'>('React');
  const field = useRef<HTMLTextAreaElement>(null);
  const picks: Picks = { locale: useLocale(), ...picksByPart[name] };
  const props = propsOf(name, picks);
  // A trial leaves nothing in this site's storage.
  const { storageKey, ...shownProps } = props;
  const { element } = PARTS[name];
  const isHtml = element !== undefined && format === 'HTML';
  const code = isHtml ? htmlOf(element, props) : snippetOf(name, props);
  const { outcome, copy } = useCopy(code);
  const Part = COMPONENTS[name];

  return (
    <Page name="embed" wide>
      <p>{text.intro}</p>
      <Choice
        label={text.part}
        value={name}
        choices={PART_NAMES}
        nameOf={(choice) => ({ ...pages, ...text.parts })[choice]}
        onChange={(choice) => setName(choice)}
      />
      <div className="embed">
        <div className="embed-props" lang="en" translate="no">
          {controlsFor(name, picks).map(([label, control]) => (
            <Picker
              key={label}
              {...{ label, control }}
              picked={picks[label]}
              onPick={(option) =>
                setPicksByPart({
                  ...picksByPart,
                  [name]: { ...picksByPart[name], [label]: option },
                })
              }
            />
          ))}
        </div>
        <div className="well embed-result">
          <Part {...shownProps} />
        </div>
      </div>
      <div className="row">
        {element && (
          <Choice
            label={text.format}
            value={format}
            choices={['React', 'HTML']}
            nameOf={String}
            onChange={(choice) => setFormat(choice)}
          />
        )}
        <Button onClick={() => copy(field.current)}>{copyText.action}</Button>
        <p role="status">{outcome}</p>
      </div>
      <p>{isHtml ? text.html : text.react}</p>
      <textarea
        ref={field}
        className="well embed-code"
        aria-label={text.code}
        value={code}
        rows={code.split('\n').length}
        wrap="off"
        readOnly
      />
    </Page>
  );
}
