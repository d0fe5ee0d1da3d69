import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { App } from './App.js';
import { resumeSending } from './stores/tickets.js';
import './desktop/desktop.css';
import './desktop/controls.css';
import './desktop/pages.css';
import './minesweeper/minesweeper.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    {/* Addresses live in the hash, so that the site works as static files under any path. */}
    <Router hook={useHashLocation}>
      <App />
    </Router>
  </StrictMode>,
);

void resumeSending();
