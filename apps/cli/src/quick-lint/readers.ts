// Stands in for ingest's table of readers, whose parsers would make this bundle many times larger.

/** Given by `launch.ts`. */
declare const importBeside: (file: string) => Promise<{ readerOf: (format: string) => unknown }>;

export const readerOf = async (format: string) => (await importBeside('./readers.js')).readerOf(format);
