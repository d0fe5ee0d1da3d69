import { browserTests } from '../../.ci/chromium.js';

export default browserTests('vite build && vite preview', 4320);
