import { expect, test } from '@jest/globals';
import { toMarkdown } from '../../src/crawl/markdown.js';

test.each([
  ['<pre><div>a</div><div><br></div><div>  b</div>\n<div>c</div></pre>', '```\na\n\n  b\nc\n```'],
  ['<code class="language-py">a\n  b</code>', '```py\na\n  b\n```'],
  ['<tr><td>1</td><td>2</td></tr>', '| 1 | 2 |\n| --- | --- |'],
  ['<table><td colspan=2>w<td>z</table>', '| w | | z |\n| --- | --- | --- |'],
  ['<a href="c (1)"><h2>Card</h2><p>text</p></a>', '[Card text](http://a.test/c%20\\(1\\))'],
  ['<details><summary>Why</summary>So</details>', 'Why\n\nSo'],
  ['<p>a<span style="color: red; display: none">b</span></p>', 'a'],
  ['<a href=" JavaScript:run()">go</a>', 'go'],
  ['<img src=i alt="] <b>">', '![\\] \\<b>](http://a.test/i)'],
  ['<p>&amp;lt; &amp; b</p>', '\\&lt; & b'],
])('%j is %j', (html, markdown) => {
  expect(toMarkdown(html, 'http://a.test/')).toBe(markdown);
});
