interface SiteFile {
  /** Relative to the site's root. */
  path: string;
  sha256: string;
  type: string;
  /** In bytes. */
  size: number;
  /** Needed only by the search's worker. */
  search: boolean;
  /** For a large file: its gzip, cut up, so that a download that breaks loses little. */
  pieces: SiteFile[];
}

declare const FILES: SiteFile[];

/** The path of the page's copy. Hosts edit HTML as they serve it, but leave this alone. */
declare const PAGE: string;

/** The markup of an apology, in every language. */
declare const NOT_CACHED: string;
