import type { AnyNode, Element } from 'domhandler';

/** An element's place among the elements of its parent, and among those of its name. */
interface Place {
  readonly childIndex: number;
  readonly nth: number;
  readonly nthOfType: number;
}

interface Family {
  readonly children: readonly AnyNode[];
  readonly length: number;
  readonly places: Map<AnyNode, Place>;
  readonly typeCounts: Map<string, number>;
}

type Pseudo = (element: Element, formula?: string | null) => boolean;

const FORMULA = /^(?:([+-]?\d*)n)?([+-]?\d+)?$/;

/**
 * `:nth-child` and its three relatives. cheerio's own count an element's siblings anew for each element, which is
 * quadratic on a long table. These count each parent's children once, until `forget` is called.
 */
export function nthPseudos(): { pseudos: Record<string, Pseudo>; forget: () => void } {
  const families = new Map<AnyNode | null, Family>();
  const formulas = new Map<string, (position: number) => boolean>();

  const pseudo =
    (positionOf: (place: Place, family: Family, name: string) => number): Pseudo =>
    (element, formula) => {
      const children = element.parent?.children ?? [element];
      let family = families.get(element.parent);
      const isCurrent = family?.children === children && family.length === children.length;
      if (!isCurrent || children[family!.places.get(element)?.childIndex ?? -1] !== element)
        families.set(element.parent, (family = count(children)));
      let matches = formulas.get(formula!);
      if (matches === undefined) formulas.set(formula!, (matches = compile(formula!)));
      return matches(positionOf(family!.places.get(element)!, family!, element.name));
    };

  return {
    pseudos: {
      'nth-child': pseudo(({ nth }) => nth),
      'nth-last-child': pseudo(({ nth }, { places }) => places.size + 1 - nth),
      'nth-of-type': pseudo(({ nthOfType }) => nthOfType),
      'nth-last-of-type': pseudo(
        ({ nthOfType }, { typeCounts }, name) => typeCounts.get(name)! + 1 - nthOfType,
      ),
    },
    forget: () => void (families.size > 0 && families.clear()),
  };
}

function count(children: readonly AnyNode[]): Family {
  const places = new Map<AnyNode, Place>();
  const typeCounts = new Map<string, number>();
  for (const [childIndex, child] of children.entries()) {
    if (!('attribs' in child)) continue;
    const nthOfType = (typeCounts.get(child.name) ?? 0) + 1;
    typeCounts.set(child.name, nthOfType);
    places.set(child, { childIndex, nth: places.size + 1, nthOfType });
  }
  return { children, length: children.length, places, typeCounts };
}

/** CSS's `An+B`, for positions from 1. */
function compile(formula: string): (position: number) => boolean {
  const text = formula
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/^odd$/, '2n+1')
    .replace(/^even$/, '2n');
  const match = text === '' ? null : FORMULA.exec(text);
  if (match === null) throw new Error(`'${formula}' is no formula such as 2n+1`);
  const step = match[1] === undefined ? 0 : Number(match[1].replace(/^[+-]?$/, '$&1'));
  const offset = Number(match[2] ?? 0);
  return (position) =>
    step === 0 ? position === offset : (position - offset) % step === 0 && (position - offset) / step >= 0;
}
