import type { CustomPlugin, XastChild, XastParent } from 'svgo';

/** The namespaces that a browser draws. Any other is an editor's. */
const DRAWN = /^http:\/\/www\.w3\.org\/(2000\/svg|1999\/xlink|1999\/xhtml|XML\/1998\/namespace)$/;
const ANIMATED = /<(\w+:)?(animate|set)\b|@keyframes/;
const CSS_COMMENT = /\/\*.*?\*\//gs;

function remove(node: XastChild, parent: XastParent): void {
  parent.children = parent.children.filter((child) => child !== node);
}

/** What SVGO has no plugin for: XMP's wrappers, comments in styles, and the paths of files that were only linked. */
const removeNotes: CustomPlugin = {
  name: 'removeNotes',
  fn: () => ({
    instruction: { enter: remove },
    element: {
      enter(node, parent) {
        const { href = node.attributes['xlink:href'], style } = node.attributes;
        if (node.name === 'image' && !href?.trim().startsWith('data:')) remove(node, parent);
        if (style) node.attributes.style = style.replace(CSS_COMMENT, '');
        for (const child of node.name === 'style' ? node.children : []) {
          if ('value' in child) child.value = child.value.replace(CSS_COMMENT, '');
        }
      },
    },
  }),
};

function allOf(pattern: RegExp, svg: string): string[] {
  return [...svg.matchAll(pattern)].map(([, found = '']) => found);
}

/** The same drawing, without what its editor does not draw: comments, metadata, hidden layers and layers' names. */
export async function publicSvg(svg: string): Promise<string> {
  const { optimize } = await import('svgo');
  const namespaces = allOf(/xmlns:[\w.-]+\s*=\s*["']([^"']*)/g, svg);
  // An animation may show what is hidden at first.
  const hides = !ANIMATED.test(svg);
  return optimize(svg, {
    plugins: [
      'removeDoctype',
      { name: 'removeComments', params: { preservePatterns: false } },
      'removeMetadata',
      'removeTitle',
      { name: 'removeDesc', params: { removeAny: true } },
      'removeScripts',
      {
        name: 'removeEditorsNSData',
        params: { additionalNamespaces: namespaces.filter((name) => !DRAWN.test(name)) },
      },
      // draw.io keeps the whole document, with its other pages, in `content`.
      { name: 'removeAttrs', params: { attrs: ['data-.*', 'content'] } },
      removeNotes,
      ...(hides ? (['removeHiddenElems'] as const) : []),
      {
        name: 'cleanupIds',
        params: { minify: false, force: true, preserve: allOf(/#([\p{L}\p{N}_-]+)/gu, svg) },
      },
    ],
  }).data;
}
