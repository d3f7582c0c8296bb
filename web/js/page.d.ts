// The build supplies these.

/** The hash in each bundle's address. */
declare const BUNDLES: Record<string, string>;
/** By language, the words of index.html. */
declare const LANGUAGES: Record<string, Record<string, string>>;
