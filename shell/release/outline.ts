import {
  childrenOf,
  hasTag,
  isPicture,
  textOf,
  type Block,
  type PageContent,
  type RichElement,
  type RichNode,
} from '../src/pages/content/page-content';

export type Outline = Pick<PageContent, 'heading' | 'id' | 'lead' | 'sections'>;

/** Ids that the frame around a page already uses. */
const RESERVED_IDS = ['main', 'root', 'boot'];

export function withDescendants(nodes: RichNode[]): RichNode[] {
  return nodes.flatMap((node) => [node, ...withDescendants(childrenOf(node))]);
}

/** Those that the author gave an anchor. */
function anchoredIn(nodes: RichNode[]): (RichElement & { id: string })[] {
  return withDescendants(nodes).filter(
    (node): node is RichElement & { id: string } =>
      typeof node !== 'string' && 'id' in node && Boolean(node.id),
  );
}

function uniqueId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let count = 2; taken.has(id); count += 1) id = `${wanted}-${count}`;
  taken.add(id);
  return id;
}

function slugOf(heading: string): string {
  return (
    heading
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'section'
  );
}

/** A heading is plain text, so its pictures and further anchors go under it. */
function takeApart(node: RichNode): { heading: string; id?: string; under: RichNode[] } {
  const [first, ...others] = anchoredIn([node]);
  const pictures = withDescendants([node]).filter(isPicture);
  const under: RichNode[] = [
    ...(pictures.length > 0 ? [{ tag: 'figure', children: pictures }] : []),
    ...others.map(({ id }) => ({ tag: 'span', id, children: [] })),
  ];
  return { heading: textOf(node).trim(), id: first?.id, under };
}

/** Groups a page's text under its headings. The first `#` names the page; others act as `##`. */
export function outlineOf(nodes: RichNode[]): Outline {
  const outline: Outline = { heading: '', lead: [], sections: [] };
  const ids = new Set(RESERVED_IDS);
  for (const element of anchoredIn(nodes)) element.id = uniqueId(element.id, ids);
  let body = outline.lead;

  function startBlock(heading: string, id = uniqueId(slugOf(heading), ids)): Block {
    body = [];
    return { id, heading, body };
  }

  for (const node of nodes) {
    const section = outline.sections.at(-1);
    const level = ['h1', 'h2', ...(section ? ['h3'] : [])].find((tag) => hasTag(node, tag));
    if (!level) {
      body.push(node);
      continue;
    }
    const { heading, id, under } = takeApart(node);
    // A word processor keeps a heading's style on the empty line or the picture after it.
    if (heading) {
      if (level === 'h1' && !outline.heading) Object.assign(outline, { heading, id });
      else if (level === 'h3') section?.items.push(startBlock(heading, id));
      else outline.sections.push({ ...startBlock(heading, id), items: [] });
    }
    body.push(...under);
  }
  return outline;
}

/** All that stands under a page's headings. */
export function bodyOf({ lead, sections }: Outline): RichNode[] {
  return [...lead, ...blocksOf(sections).flatMap(({ body }) => body)];
}

function blocksOf(sections: Outline['sections']): Block[] {
  return sections.flatMap((section) => [section, ...section.items]);
}

export function anchorsOf(page: Outline): string[] {
  return [page, ...blocksOf(page.sections), ...anchoredIn(bodyOf(page))].flatMap(
    ({ id }) => id ?? [],
  );
}
