import { useMutation } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import { fetchSeatingProblems, type SeatingProblem } from "@/api/tickets";
import { Button } from "@/ui/Button";

const SeatingDialog = lazy(async () => ({ default: (await import("./SeatingDialog")).SeatingDialog }));

interface Props {
  /** Checks this performance's seats only. */
  performanceId?: string;
  /** A change is on its way to the server, so a press waits for it. */
  waiting?: boolean;
  onMoved?: (seats: number[]) => void;
  onContinue: () => void;
  look?: "main" | "plain";
  children: ReactNode;
}

/** Goes on, unless the seats leave a single gap or a companion without a wheelchair place. */
export function ContinueButton({
  performanceId,
  waiting,
  onMoved,
  onContinue,
  look = "main",
  children,
}: Props) {
  const [pressed, setPressed] = useState(false);
  const [problem, setProblem] = useState<SeatingProblem>();
  const check = useMutation({ mutationFn: fetchSeatingProblems });
  const run = useEffectEvent(() =>
    check.mutate(undefined, {
      // A check that cannot be had stops nobody: the checkout enforces what must hold.
      onSettled(problems) {
        const first = problems?.find(
          (found) => found.performanceId === (performanceId ?? found.performanceId),
        );
        setPressed(false);
        setProblem(first);
        if (!first) onContinue();
      },
    }),
  );
  useEffect(() => {
    if (pressed && !waiting) run();
  }, [pressed, waiting]);

  function moved(seats: number[]) {
    setProblem(undefined);
    onMoved?.(seats);
  }

  return (
    <>
      <Button look={look} busy={pressed} onClick={() => setPressed(true)}>
        {children}
      </Button>
      <Suspense>
        {problem && (
          <SeatingDialog problem={problem} onMoved={moved} onDismiss={() => setProblem(undefined)} />
        )}
      </Suspense>
    </>
  );
}
