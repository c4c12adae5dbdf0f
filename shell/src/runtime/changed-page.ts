// A translator swaps text nodes for elements of its own, and a password manager may wrap a field.
// React still holds the old nodes: it would throw on finding one gone, and write to one unseen.

function isReacts(node: Node): boolean {
  return Object.keys(node).some((key) => key.startsWith('__reactFiber'));
}

export function tolerateChangesTo(root: Element): void {
  /** For each text node that was taken out, what was put in its place. */
  const standIns = new WeakMap<Node, ChildNode[]>();

  function putBack(text: Node): void {
    const [first, ...rest] = standIns.get(text) ?? [];
    standIns.delete(text);
    for (const node of rest) node.remove();
    first?.replaceWith(text);
  }

  function follow(records: MutationRecord[]): void {
    const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const {
      type,
      target,
      addedNodes,
      removedNodes,
      previousSibling,
      nextSibling,
    } of records) {
      if (type === 'characterData') putBack(target);
      for (const text of removedNodes) {
        if (text.nodeType !== Node.TEXT_NODE || text.parentNode) continue;
        const neighbour = [previousSibling, nextSibling].find((node) => node && added.has(node));
        const others = (addedNodes.length > 0 ? [...addedNodes] : [neighbour]).filter(
          (node) => node instanceof Element && !isReacts(node),
        );
        if (others.length === 0) continue;
        standIns.set(text, others as ChildNode[]);
        observer.observe(text, { characterData: true });
      }
    }
  }

  const observer = new MutationObserver(follow);
  observer.observe(root, { childList: true, subtree: true });

  /** The child of `parent` that is this node, or that it has been moved into. */
  function placeOf(node: Node, parent: Node): Node | null {
    follow(observer.takeRecords());
    putBack(node);
    let place: Node | null = node;
    while (place && place.parentNode !== parent) place = place.parentNode;
    return place;
  }

  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (child.parentNode !== this) placeOf(child, this);
    if (child.parentNode) removeChild.call(child.parentNode, child);
    return child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(
    this: Node,
    node: Added,
    before: Node | null,
  ): Added {
    const isInPlace = !before || before.parentNode === this;
    insertBefore.call(this, node, isInPlace ? before : placeOf(before, this));
    return node;
  };
}
