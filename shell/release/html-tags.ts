import type { Token } from 'markdown-it';
import { parseFragment } from 'parse5';

/** What converters write as HTML, since Markdown has no sign for it. Any other tag is shown as text. */
export type KnownTag =
  | { tag: 'br' }
  | { tag: 'img'; source: string; alt: string }
  | { tag: 'span' | 'sup' | 'sub' | 'u'; id?: string; text: string };

/** One that is embedded, or in the pages' folder. */
const OWN_PICTURE = /^data:image\/|^(?!\/|\.\.)[^:]+\.(svg|png|jpe?g|webp|avif|gif)$/i;

function elementIn(html: string): { name: string; values: Record<string, string> } | undefined {
  const [node] = parseFragment(html).childNodes;
  if (!node || !('attrs' in node)) return undefined;
  const values = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
  return { name: node.tagName, values };
}

/** The tag that starts at `tokens[at]`, and how many tokens it takes up. */
export function knownTagAt(tokens: Token[], at: number): [KnownTag, number] | undefined {
  const [first, second, third] = tokens.slice(at, at + 3);
  const element = first?.type === 'html_inline' ? elementIn(first.content) : undefined;
  if (!element) return undefined;
  const { name, values } = element;
  const { src, alt = '', id = values.name } = values;
  const closes = (token?: Token): boolean =>
    token?.type === 'html_inline' && token.content.toLowerCase() === `</${name}>`;

  if (name === 'br') return [{ tag: name }, 1];
  if (name === 'img' && src && OWN_PICTURE.test(src)) {
    return [{ tag: name, source: src, alt }, 1];
  }
  if ((name === 'a' || name === 'span') && id && closes(second)) {
    return [{ tag: 'span', id, text: '' }, 2];
  }
  const isStyle = name === 'sup' || name === 'sub' || name === 'u';
  return isStyle && second?.type === 'text' && closes(third)
    ? [{ tag: name, text: second.content }, 3]
    : undefined;
}
