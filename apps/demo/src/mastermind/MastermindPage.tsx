import type { ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Page } from '../desktop/Page.js';
import { MASTERMIND_LEVELS } from '../stores/mastermindMatches.js';
import { History } from './History.js';
import { Play } from './Play.js';
import './mastermind.css';

export default function MastermindPage(): ReactElement {
  return (
    <Page name="mastermind">
      <Switch>
        <Route path="/mastermind" component={Play} />
        <Route path="/mastermind/history/:level">
          {(params) => (
            <History level={MASTERMIND_LEVELS.find((level) => level === params.level) ?? 'easy'} />
          )}
        </Route>
        <Redirect to="/mastermind" replace />
      </Switch>
    </Page>
  );
}
