import type { ReactElement } from 'react';
import { Checkbox } from '../shell/Checkbox.js';
import { Select } from '../shell/controls.js';
import { useHangmanText } from './locales/en.js';
import { canPlayAll, type OwnList, PICTURES, usePreferences } from './words.js';

const MISSES = ['3', '4', '5', '6', '7', '8', '10', '12'];
const LENGTHS = ['all', 'level', '5', '10', '15', '20', '30'];

function ListRules({ list }: { list: OwnList }): ReactElement {
  const { classRules: text } = useHangmanText();
  const { misses, length, playOn, canStop } = usePreferences();
  const lengths = LENGTHS.filter((each) => each !== 'all' || canPlayAll(list));
  return (
    <>
      <Select
        label={text.length}
        value={lengths.includes(`${length}`) ? `${length}` : 'level'}
        choices={lengths}
        nameOf={(choice) => (choice === 'all' || choice === 'level' ? text[choice] : choice)}
        onChange={(choice) =>
          usePreferences.change({
            length: choice === 'all' || choice === 'level' ? choice : Number(choice),
          })
        }
      />
      <Select
        label={text.misses}
        value={`${misses}`}
        choices={MISSES}
        nameOf={(choice) => choice}
        onChange={(choice) => usePreferences.change({ misses: Number(choice) })}
      />
      <Checkbox
        label={text.playOn}
        value={playOn}
        onChange={(value) => usePreferences.change({ playOn: value })}
      />
      <Checkbox
        label={text.canStop}
        value={canStop}
        onChange={(value) => usePreferences.change({ canStop: value })}
      />
    </>
  );
}

/** The picture is for any match. The rules are for an own `list`, so that the built-in scores compare. */
export function ClassRules({ list }: { list: OwnList | undefined }): ReactElement {
  const { classRules: text } = useHangmanText();
  const { picture } = usePreferences();
  return (
    <fieldset className="hangman-rules" aria-label={text.title}>
      <Select
        label={text.picture}
        value={picture}
        choices={PICTURES}
        nameOf={(choice) => text[choice]}
        onChange={(choice) => usePreferences.change({ picture: choice })}
      />
      {list && <ListRules list={list} />}
    </fieldset>
  );
}
