import { randomUUID } from 'node:crypto';
import { parse, type DefaultTreeAdapterMap } from 'parse5';

type Node = DefaultTreeAdapterMap['node'];
type Element = DefaultTreeAdapterMap['element'];

/** A screen's place in the page, as far as a parser can tell the difference. */
const BEFORE = '<!doctype html><html><body><div><div><main><div>';
const SHELL_IDS = ['root', 'boot'];

function elementsIn(node: Node, found: Element[] = []): Element[] {
  if ('tagName' in node) found.push(node);
  if ('childNodes' in node) for (const child of node.childNodes) elementsIn(child, found);
  return found;
}

function overreachOf({ tagName, attrs }: Element): string | undefined {
  const attribute = (wanted: string): string | undefined =>
    attrs.find(({ name }) => name === wanted)?.value;
  if (SHELL_IDS.includes(attribute('id') ?? '')) return `the id "${attribute('id')}"`;
  if (tagName === 'script' && !/^application\/(ld\+)?json$/.test(attribute('type') ?? '')) {
    return 'a <script>';
  }
  if (
    tagName === 'meta' &&
    (attribute('http-equiv') || /^referrer$/i.test(attribute('name') ?? ''))
  ) {
    return 'a <meta> that acts as a header';
  }
  if (['html', 'body'].includes(tagName) && attrs.length > 0) return `attributes for <${tagName}>`;
  return tagName === 'base' ? 'a <base>' : undefined;
}

/** Why this markup would change more of the page than a screen's own element. */
export function markupFault(markup: string): string | undefined {
  // The markup cannot guess this text, and so cannot end the screen early with a copy of it.
  const mark = randomUUID();
  const elements = elementsIn(parse(`${BEFORE}${markup}</div>${mark}</main>`));
  const overreach = elements.map(overreachOf).find(Boolean);
  if (overreach) return `its markup has ${overreach}, which only the shell may set`;

  const [, after, ...more] = elements.find(({ tagName }) => tagName === 'main')?.childNodes ?? [];
  const isInPlace = after && 'value' in after && after.value === mark && more.length === 0;
  return isInPlace ? undefined : 'its markup leaves a tag open, or closes one of the shell’s';
}
