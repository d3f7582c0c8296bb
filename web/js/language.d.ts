/** By language: the address of its first bundle, and index.html's words. The build supplies it. */
declare const LANGUAGES: Record<string, { bundle: string; words: Record<string, string> }>;
