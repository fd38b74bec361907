import { crc32 } from 'node:zlib';

/** One answer of the embedded site. */
export interface Resource {
  readonly status?: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Buffer;
  /** The server's time to think, before the headers. */
  readonly waitMs: number;
  /** The time over which the body is sent. */
  readonly sendMs?: number;
}

const FOR_AN_HOUR = { 'cache-control': 'max-age=3600' };

/** As on most sites, a page is revalidated on each visit, and all else may be kept for a while. */
function html(body: string, waitMs: number): Resource {
  const etag = `"${crc32(body).toString(16)}"`;
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache', etag };
  return { headers, body, waitMs, sendMs: 10 };
}

function typed(type: string, body: string | Buffer, waitMs: number, sendMs = 0): Resource {
  return { headers: { 'content-type': type, ...FOR_AN_HOUR }, body, waitMs, sendMs };
}

function page(title: string, main: string, head = ''): Resource {
  const markup = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${title} · River Notes</title>
<link rel="stylesheet" href="/css/site.css">
<script src="/js/app.js"></script>
${head}
<nav><img src="/img/logo.svg" alt=""> <a href="/">Home</a> <a href="/weirs">Weirs</a>
<a href="/gallery">Gallery</a> <a href="/about">About</a></nav>
<h1>${title}</h1>
${main}
</html>
`;
  return html(markup, 50);
}

/** Padded with a comment to the size of a real file. */
function code(type: string, text: string, kilobytes: number, waitMs: number): Resource {
  return typed(type, `${text}\n/*${' '.repeat(kilobytes * 1000)}*/\n`, waitMs, kilobytes);
}

function picture(hue: number, kilobytes: number): Resource {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="64"><rect width="96" height="64" fill="hsl(${hue} 50% 55%)"/></svg>`;
  return typed('image/svg+xml', svg.padEnd(kilobytes * 1000), 35, kilobytes * 1.5);
}

const images = (...names: string[]): string =>
  names.map((name) => `<img src="/img/${name}.svg" alt="${name}">`).join('\n');
const GALLERY = ['heron', 'otter', 'salmon', 'willow', 'mill', 'lock'];

export const NOT_FOUND: Resource = {
  ...html('<!doctype html><title>Not found</title><h1>Not found</h1>', 25),
  status: 404,
};

/** Everything that the site serves, by path. */
export function siteContent(origin: string): Map<string, Resource> {
  const listed = ['/', '/weirs', '/gallery', '/about', '/archive'];
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${listed.map((path) => `<url><loc>${origin}${path}</loc></url>`).join('\n')}
</urlset>
`;
  const moved = (location: string): Resource => ({
    status: 301,
    headers: { location, ...FOR_AN_HOUR },
    body: '',
    waitMs: 25,
  });
  return new Map(
    Object.entries({
      '/': page(
        'Home',
        `<p>How rivers are held back, and let through. Read <a href="/history">the history</a>.</p>
${images('river', 'heron', 'otter', 'banner', 'kingfisher', 'paper')}`,
        `<link rel="preload" as="font" href="/fonts/text.woff2" crossorigin>
<link rel="prefetch" as="script" href="/js/gallery.js">
<script async src="/js/comments.js"></script>`,
      ),
      '/weirs': page(
        'Weirs',
        `<p>A weir sets the pace of a river. See <a href="/weirs/notch">the notch</a>,
<a href="/weirs/fish-ladder">the fish ladder</a> and <a href="/weirs/sluice">the sluice</a>.</p>
${images('river', 'mill')}`,
      ),
      '/weirs/notch': page('The notch', '<p>The depth of the water in a notch tells its flow.</p>'),
      '/weirs/fish-ladder': page('The fish ladder', `<p>Small steps let salmon pass.</p>${images('salmon')}`),
      '/gallery': page('Gallery', images(...GALLERY), '<script defer src="/js/gallery.js"></script>'),
      '/about': page(
        'About',
        '<p>See <a href="/flow.csv">the flows</a> or <a href="/private/drafts">the drafts</a>.</p>',
      ),
      '/archive': page('Archive', '<p>Only the sitemap leads here.</p>'),
      '/private/drafts': page('Drafts', '<p>robots.txt keeps crawlers out of here.</p>'),
      '/history': moved('/about'),
      '/flow.csv': typed('text/csv', 'month,flow\nJanuary,41\nJuly,9\n', 20),
      '/robots.txt': typed(
        'text/plain',
        `User-agent: *\nDisallow: /private/\n\nSitemap: ${origin}/sitemap.xml\n`,
        10,
      ),
      '/sitemap.xml': typed('application/xml', sitemap, 15),
      '/css/site.css': code(
        'text/css',
        `@import "theme.css";
@font-face { font-family: Text; src: url(../fonts/text.woff2) format("woff2"); }
body { font-family: Text, serif; background: url(../img/paper.svg); }`,
        18,
        40,
      ),
      '/css/theme.css': code('text/css', 'h1 { color: teal; }', 6, 35),
      '/js/app.js': code('text/javascript', 'document.documentElement.className = "js";', 64, 45),
      '/js/comments.js': code('text/javascript', 'console.log("comments");', 27, 70),
      '/js/gallery.js': code('text/javascript', 'console.log("gallery");', 33, 40),
      '/fonts/text.woff2': typed('font/woff2', Buffer.alloc(42_000), 40, 110),
      '/img/logo.svg': picture(190, 3),
      '/img/paper.svg': picture(45, 70),
      '/img/river.svg': picture(205, 120),
      '/img/banner.svg': moved('/img/willow.svg'),
      ...Object.fromEntries(GALLERY.map((name, i) => [`/img/${name}.svg`, picture(i * 55, 60 + i * 12)])),
    }),
  );
}
