import { stat } from 'node:fs/promises';
import { type NetError, parseHttpUrl } from '@netweir/core/internal';
import { UsageError } from '../run-command.js';

/** The `user:password@` of a URL that lacks its scheme. */
const LOGIN = /^[^/\\]*:[^\\].*@/;

/** What is checked: a site on the network, or a folder that is served for the length of the check. */
export interface Site {
  readonly isFolder: boolean;
  readonly startUrls: readonly string[];
  /** Sent with each request to it, beside the user's. */
  readonly headers: Readonly<Record<string, string>>;
  /** A URL as the report shows it and `--exclude` sees it. */
  nameOf(this: void, url: string): string;
  close(): void;
}

export interface FolderRules {
  readonly cleanUrls: boolean;
  readonly isExcluded: (path: string) => boolean;
}

/** Throws a `UsageError` if `target` is neither a URL nor a folder. */
export async function openSite(target: string, rules: FolderRules): Promise<Site> {
  if (!/^[a-z][a-z\d+.-]+:\/\//i.test(target)) {
    if (!(await stat(target).catch(() => {}))?.isDirectory())
      throw new UsageError(
        `${target.replace(LOGIN, '')} is neither a folder nor a URL that begins with http:// or https://`,
      );
    return (await import('./folder-site.js')).serveFolder(target, rules);
  }
  if (rules.cleanUrls) throw new UsageError('--clean-urls is for a folder');
  try {
    return {
      isFolder: false,
      startUrls: [parseHttpUrl(target).href],
      headers: {},
      nameOf: (url) => url,
      close() {},
    };
  } catch (error) {
    throw new UsageError((error as NetError).message);
  }
}
