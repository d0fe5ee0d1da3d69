import { guardDoubleTaps } from '@minado/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './App.js';
import { useRanked } from './ranking/choice.js';
import { closeDialog } from './shell/Dialog.js';
import { useSettings } from './shell/settings.js';
import { speak } from './shell/text.js';
import './shell/desktop.css';
import './shell/controls.css';
import './shell/taskbar.css';
import './shell/pages.css';

async function start(): Promise<void> {
  useSettings.follow();
  useRanked.follow();
  useSettings.subscribe(({ locale }) => speak(locale));
  guardDoubleTaps(document.body);
  // A dialog belongs to the page that it was opened on.
  addEventListener('hashchange', closeDialog);

  await speak(useSettings.getState().locale);
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      {/* Addresses live in the hash, so that the site works as static files under any path. */}
      <Router hook={useHashLocation}>
        <App />
      </Router>
    </StrictMode>,
  );
}

void start();
