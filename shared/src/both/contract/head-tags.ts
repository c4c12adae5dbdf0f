import type { PageHead } from './screen';
import { brandFileUrl, type Site } from './site';

export interface HeadTag {
  name: 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  json?: object;
}

function meta(key: 'name' | 'property', value: string, content: string): HeadTag {
  return { name: 'meta', attributes: { [key]: value, content } };
}

/** A page's tags for search engines and sharing: the same in its HTML and after a navigation. */
export function headTags(head: PageHead, site: Site, pathname: string): HeadTag[] {
  const description = meta('name', 'description', head.description);
  // An authorise address holds a sign-in handle, so an unlisted page never repeats its own.
  if (head.noindex) return [description, meta('name', 'robots', 'noindex')];

  const canonical = site.origins.shell + (head.canonicalPath ?? pathname);
  const { previewFile, logoUrl } = site.brand;
  const preview = previewFile ? brandFileUrl(site.brand, previewFile) : logoUrl;
  const structuredData = (head.jsonLd ?? []).map((json): HeadTag => ({
    name: 'script',
    attributes: { type: 'application/ld+json' },
    json,
  }));
  return [
    description,
    { name: 'link', attributes: { rel: 'canonical', href: canonical } },
    meta('property', 'og:type', 'website'),
    meta('property', 'og:site_name', site.brand.name),
    meta('property', 'og:title', head.title),
    meta('property', 'og:description', head.description),
    meta('property', 'og:url', canonical),
    meta('property', 'og:image', head.image ?? preview),
    ...structuredData,
  ];
}
