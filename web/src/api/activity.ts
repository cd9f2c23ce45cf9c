export interface Activity {
  /** Requests under way. */
  requests: number;
  /** One of them, since there last were none, got no answer or a server's error. */
  failed: boolean;
}

let activity: Activity = { requests: 0, failed: false };
const listeners = new Set<() => void>();

export const currentActivity = (): Activity => activity;

export function subscribeToActivity(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function update(next: Activity): void {
  activity = next;
  for (const listener of listeners) listener();
}

/** Counts a request while it is under way. One that its caller gave up has not failed. */
export function counted(request: Request, response: Promise<Response>): Promise<Response> {
  const end = (failed: boolean) =>
    update({ requests: activity.requests - 1, failed: activity.failed || failed });
  update({ requests: activity.requests + 1, failed: activity.requests > 0 && activity.failed });
  response.then(
    ({ status }) => end(status >= 500),
    () => end(!request.signal.aborted),
  );
  return response;
}
