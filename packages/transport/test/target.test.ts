import fc from 'fast-check';
import { parseTarget } from '../src/request/target.js';

test('a URL at the origin of the one before comes out as the URL parser gives it', () => {
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const piece = fc.oneof(
    fc.constantFrom('/', '/', '.', '..', '%2e', '%2E', '?', 'a', '0', 'K', 'ſ', 'é', '@127.0.0.2', ':81'),
    fc.constantFrom(...ascii),
  );
  const property = fc.property(
    fc.array(piece, { maxLength: 6 }),
    fc.constantFrom('', '/', '/'),
    (pieces, start) => {
      const url = `http://127.0.0.1${start}${pieces.join('')}`;
      fc.pre(URL.canParse(url));
      const parsed = parseTarget(new URL(url));
      parseTarget('http://127.0.0.1/');
      expect(parseTarget(url)).toEqual(parsed);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
