// The library is only an ES module, so the CommonJS build bundles it into this file.
export { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
