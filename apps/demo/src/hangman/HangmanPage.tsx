import { type ReactElement, useEffect } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Page } from '../desktop/Page.js';
import { Loading } from '../desktop/PageBoundary.js';
import { openHangman, useHangmanStore } from '../stores/hangman.js';
import { useLocale } from '../text/useText.js';
import { MenuScreen } from './MenuScreen.js';
import { PlayScreen } from './PlayScreen.js';
import { ScoresScreen } from './ScoresScreen.js';
import { WordsScreen } from './WordsScreen.js';
import './hangman.css';

export default function HangmanPage(): ReactElement {
  const locale = useLocale();
  const match = useHangmanStore((store) => store.match);
  useEffect(() => openHangman(locale), [locale]);
  if (!match) return <Loading />;

  return (
    <Page name="hangman">
      <Switch>
        <Route path="/hangman">
          <MenuScreen game={match.game} />
        </Route>
        <Route path="/hangman/play">
          <PlayScreen id={match.id} game={match.game} />
        </Route>
        <Route path="/hangman/words">
          <WordsScreen game={match.game} />
        </Route>
        <Route path="/hangman/scores">
          <ScoresScreen latestId={match.id} />
        </Route>
        <Redirect to="/hangman" replace />
      </Switch>
    </Page>
  );
}
