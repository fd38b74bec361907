import { layerHeaders, mergeHeaders, NetHeaders } from '../src/index.js';

describe('NetHeaders', () => {
  const headers = new NetHeaders([
    ['Set-Cookie', 'a=1; Expires=Wed, 01 Jan 2031 00:00:00 GMT'],
    ['set-cookie', 'b=2'],
    ['Vary', 'accept'],
    ['VARY', 'cookie'],
  ]);

  test('get joins repeats, in any letter case', () => {
    expect(headers.get('vArY')).toBe('accept, cookie');
    expect(headers.get('absent')).toBeNull();
  });

  test('getAll, getSetCookie and iteration keep each value', () => {
    expect(headers.getAll('vary')).toEqual(['accept', 'cookie']);
    expect(headers.getSetCookie()).toEqual(['a=1; Expires=Wed, 01 Jan 2031 00:00:00 GMT', 'b=2']);
    expect([...headers]).toHaveLength(4);
  });

  test('what a caller gets back cannot change them', () => {
    headers.getAll('vary').pop();
    headers.toJSON().vary.pop();
    expect(headers.getAll('vary')).toHaveLength(2);
  });

  test('names on Object.prototype are not headers', () => {
    expect(new NetHeaders({}, true).has('constructor')).toBe(false);
    expect(new NetHeaders([['__proto__', 'x']]).get('__proto__')).toBe('x');
  });
});

describe('mergeHeaders', () => {
  test('overrides win in any letter case, null removes and undefined leaves alone', () => {
    const merged = mergeHeaders(
      { Accept: 'a', 'X-A': 1, 'X-B': 'b' },
      { ACCEPT: 'b', 'x-a': undefined, 'x-b': null },
    );
    expect(merged).toEqual({ accept: 'b', 'x-a': '1' });
  });

  test('repeats within one set are joined, cookies by semicolons', () => {
    const merged = mergeHeaders(new Headers({ a: '0' }), [
      ['a', '1'],
      ['A', '2'],
      ['cookie', ['x=1', 'y=2']],
    ]);
    expect(merged).toEqual({ a: '1, 2', cookie: 'x=1; y=2' });
  });

  test('layerHeaders keeps removals for the next layer', () => {
    expect(mergeHeaders({ a: '1', b: '2' }, layerHeaders({ A: '3' }, { a: null }))).toEqual({ b: '2' });
  });

  test('a value that is not text is refused by name', () => {
    expect(() => mergeHeaders({ 'x-a': {} })).toThrow('"x-a"');
    expect(() => mergeHeaders(['a', 'b'])).toThrow('pairs');
  });
});
