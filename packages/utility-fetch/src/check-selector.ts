import { describeCause, NetError } from '@netweir/core/internal';
import { cheerioSlim } from '#cheerio-slim';

/** cheerio looks at what follows one of these only on a page where something has matched. */
const POSITIONAL = /(?<!\\):(?:(?:first|last|even|odd)(?![\w-])|(?:eq|nth|gt|lt)\(\s*-?\d+\s*\))/g;
/** cheerio reads `div >` as `div > *`. */
const OPEN_COMBINATOR = /(?<!\\)[>+~]\s*$/;

/**
 * Throws `INVALID_REQUEST` for a selector that a `document` cannot use, before any page is fetched. cheerio itself
 * finds some faults only on some pages.
 */
export function checkSelector(selector: string): void {
  const refuse = (reason: string, cause?: unknown): NetError =>
    new NetError('INVALID_REQUEST', `Not a valid selector: ${reason}`, { cause });
  if (typeof selector !== 'string' || selector.trim() === '')
    throw refuse('it must be a string, and not blank');
  if (OPEN_COMBINATOR.test(selector)) throw refuse('it ends in a combinator');
  const root = cheerioSlim().load('<p>').root();
  try {
    root.find(selector.replace(POSITIONAL, ':is(*)'));
  } catch (cause) {
    throw refuse(describeCause(cause), cause);
  }
}
