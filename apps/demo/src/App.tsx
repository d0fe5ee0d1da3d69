import { lazy, type ReactElement, useLayoutEffect } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { MinesweeperPage } from './minesweeper/MinesweeperPage.js';
import { useDialog } from './shell/Dialog.js';
import { useText } from './shell/locales/en.js';
import { StorageNotice, UpdateNotice } from './shell/Notices.js';
import { PageBoundary } from './shell/PageBoundary.js';
import { useSettings } from './shell/settings.js';
import { Taskbar } from './shell/Taskbar.js';
import { useLocale } from './shell/text.js';

const DesktopPage = lazy(() => import('./desktop/DesktopPage.js'));
const EmbedPage = lazy(() => import('./embed/EmbedPage.js'));
const HelpPage = lazy(() => import('./help/HelpPage.js'));
const HangmanPage = lazy(() => import('./hangman/HangmanPage.js'));
const LearnPage = lazy(() => import('./learn/LearnPage.js'));
const RankingPage = lazy(() => import('./ranking/RankingPage.js'));
const EntryPage = lazy(() => import('./ranking/EntryPage.js'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.js'));
const RoomsPage = lazy(() => import('./rooms/RoomsPage.js'));
const RoomPage = lazy(() => import('./rooms/RoomPage.js'));
const StatisticsPage = lazy(() => import('./statistics/StatisticsPage.js'));
const MastermindPage = lazy(() => import('./mastermind/MastermindPage.js'));

/** These share one window, which asks about a new board while the old one is still on show. */
const GAME_PATHS = /^\/(?:daily\/?|board(?:\/.*)?)?$/;

export function App(): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  const locale = useLocale();
  const { tagline } = useText();
  const { dialog } = useDialog();
  const [path] = useLocation();

  // On the root element, since the page's ground follows the theme too.
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = locale;
  }, [theme, locale]);

  return (
    <>
      <main className="desktop">
        <PageBoundary key={GAME_PATHS.test(path) ? '' : path.split('/')[1]}>
          <Switch>
            <Route path={GAME_PATHS} component={MinesweeperPage} />
            <Route path="/replay/*?">{({ '*': save = '' }) => <ReplayPage save={save} />}</Route>
            <Route path="/statistics/:level?" component={StatisticsPage} />
            <Route path="/ranking/:game?/:level?/:period?/:page?" component={RankingPage} />
            <Route path="/entry/:id" component={EntryPage} />
            <Route path="/rooms" component={RoomsPage} />
            <Route path="/room/:code/:ownerKey?" component={RoomPage} />
            <Route path="/learn/*?" component={LearnPage} />
            <Route path="/help" component={HelpPage} />
            <Route path="/embed" component={EmbedPage} />
            <Route path="/desktop" component={DesktopPage} />
            <Route path="/hangman/*?" component={HangmanPage} />
            <Route path="/mastermind/*?" component={MastermindPage} />
            <Redirect to="/" replace />
          </Switch>
        </PageBoundary>
        <div className="wallpaper">
          <p>
            <b>Minado</b>
            <span>{tagline}</span>
          </p>
        </div>
      </main>
      <StorageNotice />
      <UpdateNotice />
      <Taskbar />
      {dialog}
    </>
  );
}
