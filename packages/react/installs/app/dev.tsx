import { createRoot } from 'react-dom/client';
import { Game } from './Game.js';

createRoot(document.getElementById('root') as HTMLElement).render(<Game />);
