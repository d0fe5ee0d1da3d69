import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { Game } from './Game.js';

declare const process: { argv: string[] };

const NONCE = 'bWluYWRv';
const POLICY = `default-src 'self'; style-src 'nonce-${NONCE}'; img-src data:; worker-src ${process.argv[2]}`;

// Where styled-components looks for the nonce, on the server and in the browser.
Object.assign(globalThis, { __webpack_nonce__: NONCE });

const sheet = new ServerStyleSheet();
const markup = renderToString(sheet.collectStyles(<Game />));

console.log(`<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
${sheet.getStyleTags()}
<div id="root">${markup}</div>
<script src="nonce.js"></script>
<script type="module" src="client.js"></script>`);
