export { buildUrl, type Params, type ParamValue } from './build-url.js';
export { canonicalUrl } from './canonical-url.js';
export { extractLinks, type PageLinks } from './extract-links.js';
export type { Link, LinkKind, ScriptMode } from './link-rules.js';
