import { Fault } from '@porchlight/shared/contract';
import MarkdownIt, { type Token } from 'markdown-it';
import {
  hasTag,
  isPicture,
  type RichElement,
  type RichNode,
} from '../src/pages/content/page-content';
import type { PageReader } from './page-reader';

const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|#|\/(?!\/))/i;

const parser = new MarkdownIt({ html: false });
// The library would leave an unsafe link on the page as odd text. We tell its author instead.
parser.validateLink = () => true;

// Markdown ends an address at its first space, but cameras and people put spaces in file names.
const FILE_WITH_SPACES = /(?:(?!\]\()[^<"\n]){1,300}?\.(?:svg|png|jpe?g|webp|avif|gif)(?= *[)"])/iy;
const { parseLinkDestination } = parser.helpers;
parser.helpers.parseLinkDestination = (text, start, end) => {
  const usual = parseLinkDestination(text, start, end);
  FILE_WITH_SPACES.lastIndex = start;
  const [name] =
    /^ *[)"'\n]/.test(text.slice(usual.pos, usual.pos + 9)) && usual.ok
      ? []
      : (FILE_WITH_SPACES.exec(text) ?? []);
  return name ? { ok: true, pos: start + name.length, str: name } : usual;
};

function tokensOf(markdown: string): Token[] {
  // Word processors and Mac keyboards slip a no-break space in after a heading's or list's mark.
  return parser
    .parse(markdown.replace(/^( *(?:#+|[-*>]|\d+\.))\u00a0/gm, '$1 '), {})
    .flatMap((token) => (token.type === 'inline' ? (token.children ?? []) : token));
}

/** The text of all code spans and fences. Mere indentation does not count. */
export function codeIn(markdown: string): string {
  return tokensOf(markdown)
    .filter(({ type }) => type === 'code_inline' || type === 'fence')
    .map(({ content }) => content)
    .join('\n');
}

function addressOf(token: Token, attribute: 'href' | 'src'): string {
  return String(token.attrGet(attribute) ?? '');
}

function safeLink(href: string): string {
  if (SAFE_LINK.test(href)) return href;
  throw new Fault(`the link "${href}" must start with https://, http://, mailto:, tel:, / or #`);
}

function decodeReference(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function leafOf(token: Token, reader: PageReader): RichNode {
  switch (token.type) {
    case 'softbreak':
      return ' ';
    case 'hardbreak':
    case 'hr':
      return { tag: token.tag, children: [] };
    case 'code_inline':
      return { tag: 'code', children: [reader.fill(token.content)] };
    case 'code_block':
    case 'fence':
      return { tag: 'pre', children: [reader.fill(token.content)] };
    case 'image':
      return (
        reader.picture(decodeReference(addressOf(token, 'src')), reader.prose(token.content)) ?? ''
      );
    default:
      if (/!\[[^[\]]*\]\(/.test(token.content)) {
        reader.deadPicture('this picture shows as text. Put its file name between < and >');
      }
      return reader.prose(token.content);
  }
}

/** A paragraph of pictures alone is a figure, and one of links alone is a row of actions. */
function classify(element: RichElement): RichElement {
  const children = element.children.filter((child) => typeof child !== 'string' || child.trim());
  if (element.tag !== 'p' || children.length === 0) return element;
  if (children.every(isPicture)) return { tag: 'figure', children };
  if (children.every((child) => hasTag(child, 'a'))) return { tag: 'actions', children };
  return element;
}

export function parseMarkdown(markdown: string, reader: PageReader): RichNode[] {
  const root: RichElement = { tag: 'div', children: [] };
  const open: RichElement[] = [];
  const append = (node: RichNode): void => void (open.at(-1) ?? root).children.push(node);
  let line = 1;

  function take(token: Token): void {
    if (token.nesting === 0) return append(leafOf(token, reader));
    if (token.nesting === -1) return append(classify(open.pop() ?? root));

    const element: RichElement = { tag: token.tag, children: [] };
    open.push(element);
    if (token.attrGet('start') !== null) element.start = Number(token.attrGet('start'));
    if (token.type !== 'link_open') return;
    element.href = safeLink(addressOf(token, 'href'));
    reader.link(decodeReference(element.href));
  }

  for (const token of tokensOf(markdown)) {
    if (token.map) line = token.map[0] + 1;
    if (token.type.endsWith('break')) line += 1;
    // Hidden tokens are the paragraphs of a tight list.
    if (!token.hidden) reader.atLine(line, () => take(token));
  }
  return root.children;
}
