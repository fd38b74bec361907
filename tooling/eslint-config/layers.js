/** What each package's source may import besides `core`. Imports point down only. */
const LAYERS = {
  core: [],
  logger: [],
  reader: [],
  'shared-body': [],
  transport: ['reader'],
  simple: ['transport'],
  cache: ['transport'],
  scheduler: ['transport', 'shared-body', 'reader'],
  fetch: ['scheduler'],
  'utility-fetch': ['scheduler', 'logger'],
  crawler: ['utility-fetch', 'scheduler'],
  'crawler-bullmq': ['crawler'],
};

const privateFiles = {
  regex: '^@netweir/[^/]+/(src|dist)/|^(\\.\\./)+(packages/)?[^/.]+/(src|dist)/',
  message: 'Use the public exports of another package.',
};
const undici = { regex: '^undici(/|$)', message: 'Only the transport imports undici.' };

function restrict(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export const layers = [
  ...Object.entries(LAYERS).map(([name, below]) => {
    const allowed = ['core', ...below].join('|');
    const upward = {
      regex: `^@netweir/(?!(${allowed})(/internal)?$)`,
      message: `${name} may import only: ${allowed}.`,
    };
    return restrict(`packages/${name}/src/**`, [
      upward,
      privateFiles,
      ...(name === 'transport' ? [] : [undici]),
    ]);
  }),
  restrict('apps/*/src/**', [privateFiles, undici]),
];
