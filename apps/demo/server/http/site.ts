import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { except } from 'hono/combine';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';

const KEPT_IN_304 = [...RETAINED_304_HEADERS, 'access-control-allow-origin'];

/** Tells the page that it has a server. As plain files, it has none, and never calls the API. */
export function announceApi(html: string): string {
  return html.replace('</head>', '<meta name="minado-api" content="api"></head>');
}

/** The built site in `folder`, with the API beside it. */
export function createSite(api: Hono, folder: string): Hono {
  const page = announceApi(readFileSync(join(folder, 'index.html'), 'utf8'));
  const site = new Hono();
  // The answers to a POST are too short to gain from it.
  site.get('*', compress());
  // Other sites load the custom elements from here, and a module needs leave for that.
  site.use('/embed/*', cors());
  site.use(
    secureHeaders({
      // It would bind every subdomain of the host, and belongs to whatever ends TLS.
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        // Styles are made at run time, the art is data, and the solver's worker is inline.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        workerSrc: ["'self'", 'blob:'],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        frameAncestors: ["'self'"],
      },
    }),
  );
  site.route('/', api);
  site.use(async (context, next) => {
    await next();
    // An asset's name changes with its contents.
    const isAsset = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  // The files whose names stay the same are asked for again on every visit.
  site.get('*', except('/assets/*', etag({ weak: true, retainedHeaders: KEPT_IN_304 })));
  site.on('GET', ['/', '/index.html'], (context) => context.html(page));
  site.get('*', serveStatic({ root: folder }));
  return site;
}
