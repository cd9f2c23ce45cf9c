import { type ReactNode, useEffect, useId, useRef } from "react";
import { Failure } from "@/features/staff/kit/Failure";
import { Stack } from "@/features/staff/kit/Layout";
import { Button } from "@/ui/Button";
import { Sheet } from "@/ui/Sheet";

interface Props {
  title: string;
  action: string;
  /** The request that the form sends. */
  sending: { isPending: boolean; error: unknown; mutate: () => void };
  /** The part of its error that no field shows. */
  error: unknown;
  onDismiss: () => void;
  children: ReactNode;
}

/** A form in a sheet. Its first field has the focus, and after a refusal the field at fault. */
export function FormSheet({ title, action, sending, error, onDismiss, children }: Props) {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () => form.current?.querySelector<HTMLElement>("input:not([type=radio]), input:checked")?.focus(),
    [],
  );
  useEffect(() => {
    if (sending.error) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [sending.error]);
  const submit = (
    <Button type="submit" form={id} look="main" busy={sending.isPending}>
      {action}
    </Button>
  );
  return (
    <Sheet title={title} onDismiss={onDismiss} actions={submit}>
      <form
        id={id}
        ref={form}
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          if (!sending.isPending) sending.mutate();
        }}
      >
        <Stack>
          <Failure error={error} />
          {children}
        </Stack>
      </form>
    </Sheet>
  );
}
