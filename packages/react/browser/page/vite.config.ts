import { compactTemplates } from '../../scripts/compactTemplates.js';

// So that the tests see the CSS and the art as they are published.
export default { plugins: [compactTemplates()] };
