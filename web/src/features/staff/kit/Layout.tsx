import { type ReactNode, useEffect, useId } from "react";
import styles from "./Layout.module.css";

interface PageProps {
  title: string;
  /** A line above the title, such as a link back. */
  above?: ReactNode;
  /** A line below the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  /** As tall as the window on a wide screen, for a map. */
  fill?: boolean;
  children: ReactNode;
}

export function StaffPage({ title, above, lead, actions, fill, children }: PageProps) {
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <div className={styles.page} data-fill={fill || undefined}>
      <div className={styles.head}>
        <div>
          {above && <p className={styles.hint}>{above}</p>}
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Actions>{actions}</Actions>}
      </div>
      {children}
    </div>
  );
}

export function Panel({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <section className={styles.panel} aria-labelledby={id}>
      <div className={styles.head}>
        <h2 id={id}>{title}</h2>
        {actions && <Actions>{actions}</Actions>}
      </div>
      {children}
    </section>
  );
}

type Parent = { children: ReactNode };

/** One thing below another. */
export const Stack = ({ children }: Parent) => <div className={styles.stack}>{children}</div>;

/** Fields side by side, as many as fit. */
export const Fields = ({ children }: Parent) => <div className={styles.fields}>{children}</div>;

/** Panels side by side where there is room. */
export const Split = ({ children }: Parent) => <div className={styles.split}>{children}</div>;

export const Actions = ({ children }: Parent) => <div className={styles.actions}>{children}</div>;

export const Hint = ({ children }: Parent) => <p className={styles.hint}>{children}</p>;

/** Says that something went well. Keep it rendered, and empty until then, so that it is announced. */
export const Done = ({ children }: Partial<Parent>) => (
  <p className={styles.done} role="status">
    {children}
  </p>
);

export const Badge = ({ tone, children }: Parent & { tone?: "good" | "warn" | "bad" }) => (
  <span className={styles.badge} data-tone={tone}>
    {children}
  </span>
);

/** Names and their values. */
export function Facts({ items }: { items: [name: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
