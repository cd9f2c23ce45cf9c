import { useSuspenseQuery } from "@tanstack/react-query";
import { Link, useParams } from "@tanstack/react-router";
import { accountViewQuery } from "@/api/accountViews";
import { Redirect } from "@/lib/Redirect";
import { Markdown } from "./Markdown";
import styles from "./Views.module.css";

const PATH = "/account/custom/$customView/{-$tab}";

export function ViewPage() {
  const { customView, tab } = useParams({ from: PATH });
  const { title, tabs } = useSuspenseQuery(accountViewQuery(customView)).data;
  const shown = tabs.find(({ slug }) => slug === tab) ?? tabs[0];
  // A tab that has been renamed or removed leads to the first.
  if (shown && tab !== undefined && shown.slug !== tab)
    return <Redirect to={PATH} params={{ customView, tab: undefined }} replace />;
  return (
    <>
      <h1>{title}</h1>
      {tabs.length > 1 && (
        <nav className={styles.tabs} aria-label={title}>
          {tabs.map((other) => (
            <Link
              key={other.slug}
              to={PATH}
              params={{ customView, tab: other.slug }}
              resetScroll={false}
              data-current={other === shown}
              aria-current={other === shown ? "page" : undefined}
            >
              {other.title}
            </Link>
          ))}
        </nav>
      )}
      <Markdown nodes={shown?.body ?? []} />
    </>
  );
}
