import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Confirm } from "./Confirm";

interface Props {
  /** The words of the button, and of the one that confirms it. */
  action: string;
  title: string;
  /** What it will affect. */
  children: ReactNode;
  act: () => Promise<unknown>;
  main?: boolean;
}

/** A button for an act that cannot be undone. */
export function AskFirst({ action, title, children, act, main }: Props) {
  const [asking, setAsking] = useState(false);
  const acting = useMutation({ mutationFn: act, onSuccess: close });
  function close() {
    setAsking(false);
  }
  function open() {
    acting.reset();
    setAsking(true);
  }
  return (
    <>
      <Button look={main ? "main" : "plain"} onClick={open}>
        {action}
      </Button>
      {asking && (
        <Confirm
          title={title}
          action={action}
          busy={acting.isPending}
          error={acting.error}
          onConfirm={() => acting.mutate()}
          onDismiss={close}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
