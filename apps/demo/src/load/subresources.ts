import type { Priority } from '@netweir/scheduler';
import type { Link } from '@netweir/utility-fetch';

export type Kind = 'page' | 'frame' | 'style' | 'script' | 'font' | 'image' | 'other';

/** Something that a page or a stylesheet loads. */
export interface Subresource {
  /** As it was written, or absolute. */
  readonly url: string;
  readonly kind: Kind;
  readonly priority: Priority;
  /** A preload or a prefetch is only stored: what it refers to is not loaded. */
  readonly isHint?: boolean;
}

const HINT_KINDS = new Set(['style', 'script', 'font', 'image']);

/** What a browser loads of a page's links. It leaves video and audio until they are played. */
export function* subresourcesOf(links: readonly Link[]): Generator<Subresource, void> {
  let previous: Link | undefined;
  for (const link of links) {
    // One source of an image is loaded: its `src`, or else the first of its `srcset`.
    const isSpare = link.attribute === 'srcset' && (link.tag !== 'img' || previous?.offset === link.offset);
    const found = isSpare ? undefined : classify(link);
    if (found) yield found;
    previous = link;
  }
}

function classify({ url, kind, mode, rel, as = '' }: Link): Subresource | undefined {
  const hinted = HINT_KINDS.has(as) ? (as as Kind) : 'other';
  switch (kind) {
    case 'stylesheet':
      return { url, kind: 'style', priority: rel.includes('alternate') ? 'idle' : 'high' };
    case 'script':
      return mode === 'inert' ? undefined : { url, kind, priority: mode === 'blocking' ? 'high' : 'normal' };
    case 'font':
    case 'frame':
      return { url, kind, priority: 'normal' };
    case 'image':
      return { url, kind, priority: 'low' };
    case 'preload': {
      const priority = as === 'style' ? 'high' : as === 'image' ? 'low' : 'normal';
      return { url, kind: hinted, priority, isHint: true };
    }
    case 'prefetch':
      return { url, kind: hinted, priority: 'idle', isHint: true };
    default:
      return undefined;
  }
}
