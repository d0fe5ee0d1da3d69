import { Minesweeper } from '@minado/react';
import { Hangman } from '@minado/react/hangman';
import { Mastermind } from '@minado/react/mastermind';
import { type ReactElement, useRef, useState } from 'react';
import { Choice } from '../desktop/Choice.js';
import { Checkbox, Select } from '../desktop/fields.js';
import { Page } from '../desktop/Page.js';
import { useCopy } from '../desktop/useCopy.js';
import { useLocale, useText, useTextOf } from '../text/useText.js';
import './embed.css';
import { choicesOf, type EmbedName, type Props, propsOf, snippetOf } from './snippet.js';

const COMPONENTS = { minesweeper: Minesweeper, hangman: Hangman, mastermind: Mastermind };
const NAMES = Object.keys(COMPONENTS) as EmbedName[];

const TEXTS = {
  en: {
    intro:
      'Each game is one React component, with no CSS to import. Set its props, try it, and copy the code. The README says how to install the packages.',
    game: 'Game',
    code: 'Code',
  },
  'pt-BR': {
    intro:
      'Cada jogo é um componente React, sem CSS para importar. Escolha as props, experimente e copie o código. O README explica como instalar os pacotes.',
    game: 'Jogo',
    code: 'Código',
  },
};

export default function EmbedPage(): ReactElement {
  const text = useTextOf(TEXTS);
  const { pages, share } = useText();
  const [name, setName] = useState<EmbedName>('minesweeper');
  const [picks, setPicks] = useState<Props>({ scale: 1.5, locale: useLocale() });
  const field = useRef<HTMLTextAreaElement>(null);
  const { outcome, copy } = useCopy();
  const props = propsOf(name, picks);
  const code = snippetOf(name, props);
  const Game = COMPONENTS[name];

  return (
    <Page name="embed" wide>
      <p>{text.intro}</p>
      <Choice
        label={text.game}
        value={name}
        choices={NAMES}
        nameOf={(choice) => pages[choice]}
        onChange={(choice) => setName(choice)}
      />
      <div className="embed">
        <div className="embed-props" lang="en" translate="no">
          {choicesOf(name).map(([prop, values]) => {
            const value = props[prop] ?? values[0];
            const pick = (text: string | boolean): void =>
              setPicks({
                ...picks,
                [prop]: values.find((each) => `${each}` === `${text}`) ?? text,
              });
            return typeof value === 'boolean' ? (
              <Checkbox key={prop} label={prop} value={value} onChange={pick} />
            ) : (
              <Select
                key={prop}
                label={prop}
                value={`${value}`}
                choices={values.map(String)}
                nameOf={String}
                onChange={pick}
              />
            );
          })}
        </div>
        <div className="well embed-result">
          <Game {...props} />
        </div>
      </div>
      <textarea
        ref={field}
        className="well embed-code"
        aria-label={text.code}
        value={code}
        rows={code.split('\n').length}
        wrap="off"
        readOnly
      />
      <div className="row">
        <button type="button" className="button" onClick={() => copy(field.current)}>
          {share.copy}
        </button>
        <p role="status">{outcome}</p>
      </div>
    </Page>
  );
}
