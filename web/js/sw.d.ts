interface SiteFile {
  /** Relative to the site's root. The page itself is "./". */
  path: string;
  sha256: string;
  type: string;
  /** Needed only by the search's worker. */
  search: boolean;
}

declare const FILES: SiteFile[];

/** The markup of an apology, in every language. */
declare const NOT_CACHED: string;
