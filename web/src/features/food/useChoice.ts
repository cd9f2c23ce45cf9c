import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useEffect, useId, useRef, useState } from "react";
import { ApiError, queryClient } from "@/api/client";
import { useErrorText } from "@/api/useErrorText";

/** The form of a sheet that changes the basket. A refusal stands at its field, is brought into view, and goes with the next change. */
export function useChoice<Value extends object>(
  initial: Value,
  fields: RegExp,
  send: (value: Value) => Promise<unknown>,
  onDone: () => void,
) {
  const id = useId();
  const ref = useRef<HTMLFormElement>(null);
  const errorText = useErrorText();
  const [value, setValue] = useState(initial);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: send,
    onSuccess: onDone,
    onError: () => queryClient.invalidateQueries({ queryKey: ["checkout", "food"] }),
  });
  useEffect(() => {
    if (error) ref.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }, [error]);
  const named = error instanceof ApiError ? (error.problem.field ?? "") : "";

  return {
    value,
    change(changes: Partial<Value>) {
      setValue({ ...value, ...changes });
      if (error) reset();
    },
    form: {
      id,
      ref,
      noValidate: true,
      onSubmit(event: FormEvent) {
        event.preventDefault();
        if (!isPending) mutate(value);
      },
    },
    busy: isPending,
    errorAt: (field: string) => (field === named ? errorText(error) : undefined),
    notice: error && !fields.test(named) ? errorText(error) : undefined,
  };
}
