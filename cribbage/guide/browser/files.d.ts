/** The digest of each file of the site, by its path. offline.py writes it into the worker. */
declare const FILES: Record<string, string>;
