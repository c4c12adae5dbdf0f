import escapeHtml from 'escape-html';
import { element } from './markup';

export function sitemap(origin: string, paths: Iterable<string>): string {
  const entries = [...paths].map((path) =>
    element('url', {}, element('loc', {}, escapeHtml(origin + path))),
  );
  const namespace = { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('urlset', namespace, entries.join('\n'))}\n`;
}

// Link pages are not disallowed here: a crawler must fetch one to see that it says noindex.
export function robots(origin: string): string {
  return `User-agent: *\nDisallow: /api/\nDisallow: /oauth/\n\nSitemap: ${origin}/sitemap.xml\n`;
}
