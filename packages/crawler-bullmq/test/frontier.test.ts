import { frontierSuite } from '../../crawler/test/frontier-suite.js';
import { bullmqFrontier } from '../src/index.js';
import { describeWithRedis, useRedis } from './harness.js';

describeWithRedis('as any frontier', () => {
  const { location } = useRedis();
  frontierSuite(() => () => bullmqFrontier(location()));
});
