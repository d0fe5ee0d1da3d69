import { lazy, type ReactElement, useLayoutEffect } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { Desktop } from './desktop/Desktop.js';
import { PageBoundary } from './desktop/PageBoundary.js';
import { StorageNotice } from './desktop/StorageNotice.js';
import { Taskbar } from './desktop/Taskbar.js';
import { UpdateNotice } from './desktop/UpdateNotice.js';
import { Dialogs } from './minesweeper/dialogs/Dialogs.js';
import { MinesweeperWindow } from './minesweeper/MinesweeperWindow.js';
import { useSettings } from './stores/settings.js';
import { useLocale } from './text/useText.js';

const BoardLink = lazy(() => import('./minesweeper/BoardLink.js'));
const EmbedPage = lazy(() => import('./embed/EmbedPage.js'));
const HelpPage = lazy(() => import('./help/HelpPage.js'));
const HangmanPage = lazy(() => import('./hangman/HangmanPage.js'));
const RankingPage = lazy(() => import('./ranking/RankingPage.js'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.js'));
const StatisticsPage = lazy(() => import('./statistics/StatisticsPage.js'));
const MastermindPage = lazy(() => import('./mastermind/MastermindPage.js'));

export function App(): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  const locale = useLocale();
  const [path] = useLocation();

  // On the root element, since menus and dialogs render outside the app's own.
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = locale;
  }, [theme, locale]);

  return (
    <>
      <main className="desktop">
        <PageBoundary key={path.split('/')[1]}>
          <Switch>
            <Route path="/" component={MinesweeperWindow} />
            <Route path="/daily">
              <BoardLink />
            </Route>
            <Route path="/board/*?">
              {({ '*': save = '' }) => <BoardLink key={save} save={save} />}
            </Route>
            <Route path="/replay/*?">{({ '*': save = '' }) => <ReplayPage save={save} />}</Route>
            <Route path="/statistics/:level?" component={StatisticsPage} />
            <Route path="/ranking/:game?/:level?/:period?" component={RankingPage} />
            <Route path="/help" component={HelpPage} />
            <Route path="/embed" component={EmbedPage} />
            <Route path="/desktop" component={Desktop} />
            <Route path="/hangman/*?" component={HangmanPage} />
            <Route path="/mastermind/*?" component={MastermindPage} />
            <Redirect to="/" replace />
          </Switch>
        </PageBoundary>
      </main>
      <StorageNotice />
      <UpdateNotice />
      <Taskbar />
      <Dialogs />
    </>
  );
}
