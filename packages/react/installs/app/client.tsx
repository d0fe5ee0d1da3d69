import { hydrateRoot } from 'react-dom/client';
import { Game } from './Game.js';

hydrateRoot(document.getElementById('root') as HTMLElement, <Game />);
