import type { Saved, SaveRequest } from '@edgewise/server/wire';
import { type RefObject, useRef, useState } from 'react';
import { ApiError, api, messageOf } from '../shell/api';
import type { Tone } from '../shell/view';
import type { CodeHandle } from './code-editor';
import { type Document, fetchFile, isEdited, sharedHref } from './use-documents';

export interface Notice {
  tone: Tone;
  text: string;
  offers?: 'undo' | 'reload';
}

/** Saving and sharing, and what the page says of them. */
export function useKeeping(
  document: Document,
  update: (change: Partial<Document>) => void,
  code: RefObject<CodeHandle | null>,
) {
  const [notice, setNotice] = useState<Notice>();
  const isSaving = useRef(false);
  const { file, text } = document;
  const fail = (error: unknown) => setNotice({ tone: 'error', text: messageOf(error) });

  async function save() {
    if (!file?.writable || !isEdited(document) || isSaving.current) return;
    isSaving.current = true;
    try {
      const body: SaveRequest = { text, version: file.version };
      const { version } = await api<Saved>('/api/file', { method: 'PUT', query: { path: file.path }, body });
      update({ keptText: text, file: { ...file, version } });
      setNotice(undefined);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) return fail(error);
      const text = `Not saved: ${file.path} has changed on disk since you opened it.`;
      setNotice({ tone: 'warn', text, offers: 'reload' });
    } finally {
      isSaving.current = false;
    }
  }

  async function reload() {
    if (!file) return;
    try {
      const onDisk = await fetchFile(file.path);
      code.current?.replace(onDisk.text);
      update({ keptText: onDisk.text, file: onDisk });
      setNotice({ tone: 'accent', text: 'This is the version on disk. Undo brings yours back.', offers: 'undo' });
    } catch (error) {
      fail(error);
    }
  }

  async function share() {
    // No hashchange follows, so the editor keeps its history.
    history.replaceState(null, '', sharedHref(text));
    try {
      await navigator.clipboard.writeText(location.href);
      setNotice({ tone: 'ok', text: 'Link copied. It holds the whole spec, and nothing was uploaded.' });
    } catch {
      setNotice({ tone: 'accent', text: 'The link is in the address bar. It holds the whole spec.' });
    }
  }

  return { notice, setNotice, save, reload, share };
}
