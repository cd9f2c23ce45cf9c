import { type ComponentProps, useLayoutEffect, useRef } from "react";

/** The props of a dialog element that is open while it is rendered. The browser traps the focus, and gives it back. */
export function useModal(onDismiss: () => void): Pick<ComponentProps<"dialog">, "ref" | "onClose"> {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A long dialog is read from its title, not from its first button.
    dialog?.querySelector<HTMLElement>("h2[tabindex]")?.focus();
    return () => dialog?.close();
  }, []);
  return {
    ref,
    // React hands a nested dialog's event to this one too.
    onClose: ({ target, currentTarget }) => target === currentTarget && !currentTarget.open && onDismiss(),
  };
}
