import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ApiError } from "@/api/client";
import type { Plan } from "@/api/plan";
import {
  type Edit,
  type Mapping,
  previewRevision,
  sampleTable,
  type TableSample,
  uploadPlan,
  type Warning,
} from "@/api/staff/halls";

/** A plan on its way to being saved: what it began from, the corrections, and how it looks with them. */
export interface Draft {
  base: string;
  edits: Edit[];
  plan: Plan;
  warnings: Warning[];
  /** Set for a plan from a file. */
  upload?: { name: string; warnings: Warning[] };
}

/** The file that was last chosen, whether or not it could be read. */
export interface Source {
  file: File;
  mapping: Mapping;
  table?: TableSample;
}

/** Warnings that the server works out anew after each correction. The others are about the file, and stay. */
const RECHECKED = ["repeated_label", "overlapping_seats", "unlabelled_seat", "lone_companion"];

export function useDraft(start: Draft | undefined) {
  const [draft, setDraft] = useState(start);
  const [source, setSource] = useState<Source>();

  const read = useMutation({
    async mutationFn({ file, mapping }: Source) {
      try {
        const { hash, plan, warnings, name, table } = await uploadPlan(file, mapping);
        setSource({ file, mapping, table });
        setDraft({ base: hash, edits: [], plan, warnings, upload: { name, warnings } });
      } catch (error) {
        const refused = error instanceof ApiError && error.status === 422;
        const table = refused ? await sampleTable(file, mapping).catch(() => undefined) : undefined;
        if (refused || source?.file !== file) setSource({ file, mapping, table });
        throw error;
      }
    },
  });

  const revise = useMutation({
    async mutationFn(edits: Edit[]) {
      if (!draft) return;
      const { plan, warnings } = await previewRevision({ base: draft.base, edits });
      // One about the bands is answered by giving those seats a band.
      const banded = new Set(edits.flatMap(({ band, seats = [] }) => (band === undefined ? [] : seats)));
      const standing = (draft.upload?.warnings ?? []).filter(
        ({ code, seats }) =>
          !RECHECKED.includes(code) && !(code === "no_band" && seats?.every((seat) => banded.has(seat))),
      );
      setDraft({ ...draft, edits, plan, warnings: [...warnings, ...standing] });
    },
  });

  const busy = read.isPending || revise.isPending;
  return {
    draft,
    source,
    busy,
    read,
    failure: revise.error,
    apply(edit: Edit, onSuccess?: () => void) {
      if (draft && !busy) revise.mutate([...draft.edits, edit], { onSuccess });
    },
    undo() {
      if (draft && !busy) revise.mutate(draft.edits.slice(0, -1));
    },
  };
}

export type Editing = ReturnType<typeof useDraft>;
