import {
  childrenOf,
  hasTag,
  isPicture,
  type Picture,
  type RichNode,
} from '../content/page-content';

/** A showcase page sets a block's pictures beside its text, wherever they were written. */
export function separate(body: RichNode[]): { text: RichNode[]; pictures: Picture[] } {
  const isFigure = (node: RichNode): boolean => hasTag(node, 'figure');
  return {
    text: body.filter((node) => !isFigure(node)),
    pictures: body.filter(isFigure).flatMap(childrenOf).filter(isPicture),
  };
}
