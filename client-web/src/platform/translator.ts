// A browser's translator puts nodes of its own in the place of our text, and Preact then goes on changing text that is
// no longer in the page. So when such text changes, it is put back, and the translator takes it up afresh.

/** The changes to an element's children in which it lost text, the latest last. */
const swaps = new WeakMap<Node, MutationRecord[]>();
const formerParents = new WeakMap<Node, Node>();

function undoSwaps(parent: Node): void {
  for (const { addedNodes, removedNodes, nextSibling } of swaps.get(parent)?.reverse() ?? []) {
    const place = addedNodes[0] ?? nextSibling;
    for (const node of removedNodes)
      if (node instanceof Text) parent.insertBefore(node, place?.parentNode === parent ? place : null);
    for (const node of addedNodes) node.parentNode?.removeChild(node);
  }
  swaps.delete(parent);
}

export function keepUpWithTranslators(): void {
  const onChildren = new MutationObserver((records) => {
    for (const { target, removedNodes } of records) {
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.isConnected || node.data.trim() === "") continue;
        formerParents.set(node, target);
        onText.observe(node, { characterData: true });
        const earlier = swaps.get(target) ?? [];
        swaps.set(target, [...earlier, ...records.filter((each) => each.target === target && !earlier.includes(each))]);
      }
    }
  });
  const onText = new MutationObserver((records) => {
    for (const { target } of records) {
      const parent = formerParents.get(target);
      if (parent && !target.isConnected) undoSwaps(parent);
    }
    // Those were our own.
    onChildren.takeRecords();
  });
  onChildren.observe(document.body, { childList: true, subtree: true });
}
