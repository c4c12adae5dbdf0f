import {
  hasTag,
  textOf,
  type Block,
  type PageContent,
  type RichNode,
} from '../src/pages/content/page-content';

export type Outline = Pick<PageContent, 'heading' | 'lead' | 'sections'>;

/** Ids that the frame around a page already uses. */
const RESERVED_IDS = ['main', 'root'];

function uniqueId(heading: string, taken: Set<string>): string {
  const words = heading.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['section'];
  const slug = words.join('-');
  let id = slug;
  for (let count = 2; taken.has(id); count += 1) id = `${slug}-${count}`;
  taken.add(id);
  return id;
}

/** Groups a page's text under its headings. The first `#` names the page; others act as `##`. */
export function outlineOf(nodes: RichNode[]): Outline {
  const outline: Outline = { heading: '', lead: [], sections: [] };
  const ids = new Set(RESERVED_IDS);
  let body = outline.lead;

  function startBlock(node: RichNode): Block {
    const heading = textOf(node);
    body = [];
    return { id: uniqueId(heading, ids), heading, body };
  }

  for (const node of nodes) {
    const section = outline.sections.at(-1);
    if (hasTag(node, 'h1') && !outline.heading) {
      outline.heading = textOf(node);
    } else if (hasTag(node, 'h1') || hasTag(node, 'h2')) {
      outline.sections.push({ ...startBlock(node), items: [] });
    } else if (hasTag(node, 'h3') && section) {
      section.items.push(startBlock(node));
    } else {
      body.push(node);
    }
  }
  return outline;
}
