import { browserTests } from '../../.ci/chromium.js';

export default browserTests('vite browser/page', 4310);
