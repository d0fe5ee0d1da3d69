import { lazy, type ReactElement, useState } from 'react';
import { Redirect, Route, Switch, useRoute } from 'wouter';
import { rankedId } from '../ranking/choice.js';
import { Page } from '../shell/Page.js';
import { Loading } from '../shell/PageBoundary.js';
import { useHangmanSession } from './game.js';
import { MenuScreen } from './MenuScreen.js';
import { PlayScreen } from './PlayScreen.js';
import { hangmanWords, type OwnList, usePreferences } from './words.js';
import './hangman.css';

// These two bring the readers of files.
const ScoresScreen = lazy(() => import('./ScoresScreen.js'));
const WordsScreen = lazy(() => import('./WordsScreen.js'));

function Screens({ ownList }: { ownList: OwnList | undefined }): ReactElement {
  const session = useHangmanSession(ownList);
  const [isAtWords] = useRoute('/hangman/words');
  return (
    <Page name="hangman" wide={isAtWords}>
      <Switch>
        <Route path="/hangman">
          <MenuScreen game={session.view} />
        </Route>
        <Route path="/hangman/play">
          <PlayScreen session={session} />
        </Route>
        <Route path="/hangman/words">
          <WordsScreen session={session} />
        </Route>
        <Route path="/hangman/scores">
          <ScoresScreen
            latestId={session.view === session.game ? session.id : rankedId(session.view)}
          />
        </Route>
        <Redirect to="/hangman" replace />
      </Switch>
    </Page>
  );
}

export default function HangmanPage(): ReactElement {
  useState(usePreferences.follow);
  const lists = hangmanWords.useItems();
  return lists ? <Screens ownList={lists[0]} /> : <Loading />;
}
