import { useState } from "react";
import { recall, remember } from "./tabMemory";

const keyOf = (form: string) => `parkett.draft.${form}`;

/** What this tab typed into a form and has not sent, if that was about the same subject. */
export function recallUnsent<T extends object>(form: string, subject = ""): Partial<T> {
  const kept: { subject?: string; typed?: T } = JSON.parse(recall(keyOf(form)) || "{}");
  return (kept.subject === subject && kept.typed) || {};
}

export const keepUnsent = (form: string, typed: object, subject = ""): void =>
  void remember(keyOf(form), JSON.stringify({ subject, typed }));

export const forgetUnsent = (form: string): void => void remember(keyOf(form), "");

/** Form state that outlives a reload or a visit to another page. */
export function useUnsent<T extends object>(
  form: string,
  initial: T,
  subject = "",
): [T, (change: Partial<T>) => void] {
  const [typed, setTyped] = useState((): T => ({ ...initial, ...recallUnsent<T>(form, subject) }));
  function change(changed: Partial<T>) {
    const next = { ...typed, ...changed };
    keepUnsent(form, next, subject);
    setTyped(next);
  }
  return [typed, change];
}
