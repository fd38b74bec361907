export { type Crawl, crawl } from './crawl.js';
export type { LeftOutReason } from './findings.js';
export type {
  Collector,
  CrawlSetup,
  Entry,
  Finding,
  Frontier,
  Notes,
  Progress,
  Result,
  Step,
  Turn,
} from './frontier.js';
export type { CrawlOptions } from './options.js';
export type { Page, Row, SkipReason } from './page.js';
export { type Limits, type Plan, type PlanChange, PlanChangedError } from './plan.js';
export { CrawlIncompleteError, type Summary } from './summary.js';
