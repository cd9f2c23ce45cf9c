import { Component, type ReactNode } from "react";

/** Shown when even the error page fails, so it needs no texts, router or server. */
export function LastResort({ error }: { error: unknown }) {
  return (
    <main
      lang="en"
      style={{ display: "grid", gap: "1rem", maxWidth: "40rem", margin: "auto", padding: "2rem 1rem" }}
    >
      <h1>An error occurred while showing the error page</h1>
      <p>Unfortunately an error occurred and while showing the error page another error occurred</p>
      <pre style={{ whiteSpace: "pre-wrap" }}>{String(error)}</pre>
      <a href="/">Go back to home</a>
    </main>
  );
}

export class LastResortBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render() {
    return "error" in this.state ? <LastResort error={this.state.error} /> : this.props.children;
  }
}
