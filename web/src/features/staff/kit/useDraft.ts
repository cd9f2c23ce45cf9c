import { useState } from "react";

export interface Draft<T> {
  value: T;
  /** The version to send with it. */
  version: number;
  changed: boolean;
  set: (value: T) => void;
  discard: () => void;
}

/**
 * What a form holds. It follows the stored value until it is edited. From then on it keeps the version that it began
 * from, unless a newer one differs in nothing that the form has.
 */
export function useDraft<T>(stored: T, version: number): Draft<T> {
  const [edit, setEdit] = useState<{ from: string; version: number; value: T }>();
  const now = JSON.stringify(stored);
  return {
    value: edit ? edit.value : stored,
    version: edit && edit.from !== now ? edit.version : version,
    changed: edit !== undefined && JSON.stringify(edit.value) !== edit.from,
    set: (value) => setEdit((earlier) => ({ from: now, version, ...earlier, value })),
    discard: () => setEdit(undefined),
  };
}
