import { EmbeddedFrontier } from '../src/embedded/embedded-frontier.js';
import { frontierSuite } from './frontier-suite.js';
import { scratchFile } from './harness.js';

frontierSuite(() => {
  const path = scratchFile();
  return () => new EmbeddedFrontier(path);
});
