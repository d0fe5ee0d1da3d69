import { browserTests } from '../../.ci/chromium.js';

export default browserTests('vite build && vite build server && vite preview', 4320);
