// Markdown as people write it, and as Google Docs and Word converters save it.
import MarkdownIt, { type Token } from 'markdown-it';
import attributes from 'markdown-it-attrs';
import bracketedSpans from 'markdown-it-bracketed-spans';
import footnotes from 'markdown-it-footnote';

// A tag becomes a token of its own, and never markup: see html-tags.ts.
const parser = new MarkdownIt({ html: true })
  .use(attributes, { allowedAttributes: ['id'] })
  .use(bracketedSpans)
  .use(footnotes)
  .disable(['html_block', 'footnote_inline']);
// The library would leave an unsafe link on the page as odd text. We tell its author instead.
parser.validateLink = () => true;

// The plugin would take any braces at a paragraph's end for attributes, and drop "Say {room}".
const ATTRIBUTES = /\{(?:#[^\s{}]|\.[a-z]|(?:width|height|style|dir|lang)=)[^{}]{0,300}\}/y;
parser.inline.ruler.push('braces', (state, isSilent) => {
  if (state.src[state.pos] !== '{') return false;
  ATTRIBUTES.lastIndex = state.pos;
  const [written] = ATTRIBUTES.exec(state.src) ?? [];
  const text = parser.utils.unescapeAll(written ?? '{').replaceAll('\n', ' ');
  if (!isSilent) state.push(written ? 'text' : 'text_special', '', 0).content = text;
  state.pos += written?.length ?? 1;
  return true;
});

// Markdown ends an address at its first space, but cameras and people put spaces in file names.
const FILE_WITH_SPACES =
  /(?:(?!\]\()[^<"\n]){1,300}?\.(?:svg|png|jpe?g|webp|avif|gif|md(?:#[^\s)]*)?)(?= *[)"])/iy;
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

export function tokensOf(markdown: string): Token[] {
  const mended = markdown
    // Word processors and Mac keyboards slip a no-break space in after a heading's or list's mark.
    .replace(/^( *(?:#+|[-*>]|\d+\.))\u00a0/gm, '$1 ')
    // Mammoth puts a heading's anchors before its mark.
    .replace(/^((?:<a id="[^"\n]*"><\/a>)+)(#+ )/gm, '$2$1');
  return parser
    .parse(mended, {})
    .flatMap((token) => (token.type === 'inline' ? (token.children ?? []) : token));
}

/** The text of all code spans and fences. Mere indentation does not count. */
export function codeIn(markdown: string): string {
  return tokensOf(markdown)
    .filter(({ type }) => type === 'code_inline' || type === 'fence')
    .map(({ content }) => content)
    .join('\n');
}
