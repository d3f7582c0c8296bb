interface SiteFile {
  /** Relative to the site's root. The page itself is "./". */
  path: string;
  sha256: string;
  type: string;
  /** Needed only by the search's worker. */
  search: boolean;
}

declare const FILES: SiteFile[];
