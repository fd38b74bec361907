export interface HeapNode {
  readonly seq: number;
  /** Its place in the one heap that holds it; -1 in none. */
  heapIndex: number;
}

/** A binary heap by `seq`, from which any node can be taken. */
export class SeqHeap<Node extends HeapNode> {
  readonly #nodes: Node[] = [];

  get first(): Node | undefined {
    return this.#nodes.length === 0 ? undefined : this.#nodes[0];
  }

  /** Adds a node, or moves it after its `seq` has changed. */
  place(node: Node): void {
    this.#settle(node, node.heapIndex < 0 ? this.#nodes.push(node) - 1 : node.heapIndex);
  }

  remove(node: Node): void {
    if (node.heapIndex < 0) return;
    const last = this.#nodes.pop()!;
    if (last !== node) this.#settle(last, node.heapIndex);
    node.heapIndex = -1;
  }

  #settle(node: Node, from: number): void {
    const nodes = this.#nodes;
    let at = from;
    while (at > 0 && nodes[(at - 1) >> 1]!.seq > node.seq) at = this.#shift((at - 1) >> 1, at);
    for (let child; (child = 2 * at + 1) < nodes.length;) {
      if (child + 1 < nodes.length && nodes[child + 1]!.seq < nodes[child]!.seq) child++;
      if (nodes[child]!.seq >= node.seq) break;
      at = this.#shift(child, at);
    }
    nodes[at] = node;
    node.heapIndex = at;
  }

  #shift(from: number, to: number): number {
    (this.#nodes[to] = this.#nodes[from]!).heapIndex = to;
    return from;
  }
}
