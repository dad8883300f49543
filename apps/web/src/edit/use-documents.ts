import type { FileEntry, FileList, OpenFile } from '@edgewise/server/wire';
import lz from 'lz-string';
import { useEffect, useEffectEvent, useState } from 'react';
import { api, messageOf } from '../shell/api';
import { hrefOf } from '../shell/route';
import type { ViewProps } from '../shell/view';
import { EXAMPLES } from './examples';

export interface Document {
  /** Its route, which also identifies it. */
  href: string;
  name: string;
  text: string;
  /** The text as it was opened or last saved. */
  keptText: string;
  file?: OpenFile;
}

export const fileHref = (file: string) => hrefOf('edit', [], { file });
export const exampleHref = (example: string) => hrefOf('edit', [], { example });
export const sharedHref = (text: string) => hrefOf('edit', [], { spec: lz.compressToEncodedURIComponent(text) });

export const isEdited = ({ text, keptText }: Document) => text !== keptText;
export const fetchFile = (path: string) => api<OpenFile>('/api/file', { query: { path } });

async function load(href: string): Promise<Document> {
  const { file: path, example = '', spec } = Object.fromEntries(new URLSearchParams(href.split('?')[1]));
  const document = (name: string, text: string, file?: OpenFile) => ({ href, name, text, keptText: text, file });
  if (path !== undefined) {
    const file = await fetchFile(path);
    return document(file.path, file.text, file);
  }
  if (spec !== undefined) {
    const text = lz.decompressFromEncodedURIComponent(spec);
    if (!text) throw new Error('This link is cut short or damaged. Ask for it again, or open an example');
    // The editor counts offsets in a text with LF line ends.
    return document('shared.yaml', text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  }
  const text = Object.hasOwn(EXAMPLES, example) && EXAMPLES[example];
  if (!text) throw new Error(`There is no example called '${example}'. Choose one above`);
  return document(`${example}.yaml`, text);
}

/** The open document follows the route. Unsaved edits to the others are kept for as long as the page is. */
export function useDocuments({ route, connection }: ViewProps) {
  const [files, setFiles] = useState<FileEntry[]>();
  const [documents, setDocuments] = useState<ReadonlyMap<string, Document>>(new Map());
  const [opened, setOpened] = useState<{ href: string; error?: string }>();
  const [listError, setListError] = useState<string>();
  const put = (document: Document) => setDocuments((all) => new Map(all).set(document.href, document));

  useEffect(() => {
    if (connection !== 'server') return setFiles([]);
    api<FileList>('/api/files').then(
      ({ files }) => setFiles(files),
      (error: unknown) => {
        setFiles([]);
        setListError(messageOf(error));
      },
    );
  }, [connection]);

  const first = files?.find(({ writable }) => writable) ?? files?.[0];
  const fallback = files && (first ? fileHref(first.path) : exampleHref('market-brief'));
  const wanted =
    route.query.size > 0 ? hrefOf('edit', [], Object.fromEntries(route.query)) : (opened?.href ?? fallback);

  const open = useEffectEvent(async (href: string, signal: AbortSignal) => {
    if (href === opened?.href && !opened.error) return;
    try {
      const draft = documents.get(href);
      const document = draft && isEdited(draft) ? draft : await load(href);
      if (signal.aborted) return;
      put(document);
      setOpened({ href });
    } catch (error) {
      if (!signal.aborted) setOpened({ href, error: messageOf(error) });
    }
  });
  useEffect(() => {
    const controller = new AbortController();
    if (wanted) void open(wanted, controller.signal);
    return () => controller.abort();
  }, [wanted, connection]);

  const edited = [...documents.values()].filter(isEdited).map(({ href }) => href);
  const hasEdits = edited.length > 0;
  useEffect(() => {
    const warn = (event: Event) => hasEdits && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasEdits]);

  function update(href: string, change: Partial<Document>) {
    setDocuments((all) => {
      const document = all.get(href);
      return document ? new Map(all).set(href, { ...document, ...change }) : all;
    });
  }

  const document = opened && !opened.error ? documents.get(opened.href) : undefined;
  return { files: files ?? [], edited, document, error: opened?.error ?? listError, update };
}
