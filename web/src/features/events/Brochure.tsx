import type { ReactNode } from "react";
import { Page } from "@/ui/Page";
import styles from "./Brochure.module.css";

/** A poster with its text beside it, or on a phone, below it. */
export function Brochure({ pictureUrl, children }: { pictureUrl: string; children: ReactNode }) {
  return (
    <Page className={styles.spread}>
      <img className={styles.poster} src={pictureUrl} alt="" fetchPriority="high" />
      <div className={styles.text}>{children}</div>
    </Page>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.part}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
