import { queryOptions, useQuery } from "@tanstack/react-query";
import { forgetTab } from "@/lib/tabMemory";
import { answer, client, codeOf, queryClient, type Schemas } from "./client";
import { venueQuery } from "./venue";

export type Session = Schemas["AccountsSession"];
export type Customer = Schemas["AccountsCustomer"];
export type Details = Schemas["AccountsDetails"];
export type Address = Required<Schemas["AccountsAddress"]>;
export type SavedAddress = Schemas["AccountsSavedAddress"];
export type Member = Schemas["AccountsMember"];
export type MailedLink = Schemas["AccountsLink"];

const POLL_MS = 30_000;

export const sessionQuery = queryOptions({
  queryKey: ["session"],
  queryFn: () => answer(client.GET("/api/v1/session")),
  refetchOnWindowFocus: "always",
  // Another tab may have renewed, switched or logged out. Asking renews nothing.
  refetchInterval: ({ state }) => (state.data?.customer ? POLL_MS : false),
});

/** Whose account is open: null for a guest, and until the session has loaded. */
export function useCustomer(): Customer | null {
  return useQuery(sessionQuery).data?.customer ?? null;
}

export const refreshSession = () => queryClient.invalidateQueries({ queryKey: sessionQuery.queryKey });

/** Drops what was fetched for whoever had the account open before. */
export function forgetCustomer(): Promise<void> {
  const kept: unknown[] = [sessionQuery.queryKey[0], venueQuery.queryKey[0]];
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }) => !kept.includes(queryKey[0]);
  queryClient.removeQueries({ predicate, type: "inactive", fetchStatus: "idle" });
  return queryClient.invalidateQueries({ predicate });
}

/** Like `answer`, and notices a login that has ended. */
export const ask: typeof answer = (call) =>
  answer(call).catch((error: unknown) => {
    if (codeOf(error) === "login_required") void refreshSession();
    throw error;
  });

/** Makes a change whose answer is a query's new data. An older answer still on its way is dropped. */
export async function store<T>(queryKey: readonly unknown[], change: Promise<T>): Promise<T> {
  const data = await change;
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, data);
  return data;
}

const toSession = (change: Promise<Session>) => store(sessionQuery.queryKey, change);

async function enter(change: Promise<Session>): Promise<Session> {
  const session = await toSession(change);
  void forgetCustomer();
  return session;
}

/** Loads the shop anew, so that nothing of the customer stays in the tab. */
async function leave(change: Promise<Session>, to: string): Promise<void> {
  await change;
  forgetTab();
  location.assign(to);
}

export const register = (body: Schemas["AccountsRegistration"]) =>
  enter(ask(client.POST("/api/v1/auth/register", { body })));
export const logIn = (body: Schemas["AccountsCredentials"]) =>
  enter(ask(client.POST("/api/v1/auth/login", { body })));
export const logInByLink = (token: string) =>
  enter(ask(client.POST("/api/v1/auth/link-login", { body: { token } })));
export const resetPassword = (body: Schemas["AccountsReset"]) =>
  enter(ask(client.POST("/api/v1/auth/reset", { body })));
export const switchAccount = (customerId: string) =>
  enter(ask(client.POST("/api/v1/session/switch", { body: { customerId } })));
export const confirmEmail = (token: string) =>
  enter(ask(client.POST("/api/v1/account/email/confirmation", { body: { token } })));
export const logOut = () => leave(ask(client.DELETE("/api/v1/session")), "/");
/** For staff, who go back to the customer's page at the box office. */
export const endOnBehalf = (customerId: string) =>
  leave(ask(client.DELETE("/api/v1/session")), `/staff/customers/${customerId}`);
export const eraseAccount = (body: Schemas["AccountsErasure"]) =>
  leave(ask(client.POST("/api/v1/account/erasure", { body })), "/login?notice=erased");

export const renewSession = () => toSession(ask(client.POST("/api/v1/session/renewal")));
export const updateDetails = (body: Details) =>
  toSession(ask(client.PUT("/api/v1/account/details", { body })));
export const changePassword = (body: Schemas["AccountsPasswordChange"]) =>
  toSession(ask(client.PUT("/api/v1/account/password", { body })));

export const requestLoginLink = (body: Schemas["AccountsLinkRequest"]) =>
  ask(client.POST("/api/v1/auth/login-link", { body }));
export const requestResetLink = (body: Schemas["AccountsLinkRequest"]) =>
  ask(client.POST("/api/v1/auth/reset-link", { body }));
export const requestEmail = (body: Schemas["AccountsEmailChange"]) =>
  ask(client.POST("/api/v1/account/email", { body }));
export const exportAccount = () => ask(client.GET("/api/v1/account/export"));
export const readLink = (token: string) =>
  ask(client.GET("/api/v1/auth/links/{token}", { params: { path: { token } } }));

export const formsQuery = queryOptions({
  queryKey: ["account-forms"],
  queryFn: () => ask(client.GET("/api/v1/account-forms")),
  staleTime: 5 * 60_000,
});

export const countriesQuery = queryOptions({
  queryKey: ["countries"],
  queryFn: () => ask(client.GET("/api/v1/countries")),
  staleTime: Number.POSITIVE_INFINITY,
});

export const suggestionsQuery = (q: string, country: string) =>
  queryOptions({
    queryKey: ["address-suggestions", q, country],
    queryFn: () => ask(client.GET("/api/v1/address-suggestions", { params: { query: { q, country } } })),
    staleTime: 5 * 60_000,
    retry: false,
  });

export const addressesQuery = queryOptions({
  queryKey: ["addresses"],
  queryFn: () => ask(client.GET("/api/v1/account/addresses")),
});

export const saveAddress = (id: string | undefined, body: Schemas["AccountsAddressChange"]) =>
  store(
    addressesQuery.queryKey,
    id
      ? ask(client.PUT("/api/v1/account/addresses/{id}", { params: { path: { id } }, body }))
      : ask(client.POST("/api/v1/account/addresses", { body })),
  );
export const deleteAddress = (id: string) =>
  store(
    addressesQuery.queryKey,
    ask(client.DELETE("/api/v1/account/addresses/{id}", { params: { path: { id } } })),
  );

export const preferencesQuery = queryOptions({
  queryKey: ["preferences"],
  queryFn: () => ask(client.GET("/api/v1/account/preferences")),
});

export const updatePreferences = (body: Schemas["AccountsAnswersGiven"]) =>
  store(preferencesQuery.queryKey, ask(client.PUT("/api/v1/account/preferences", { body })));

export const householdQuery = queryOptions({
  queryKey: ["household"],
  queryFn: () => ask(client.GET("/api/v1/account/household")),
});

const toHousehold = (change: Promise<Schemas["AccountsHouseholdView"]>) =>
  store(householdQuery.queryKey, change);

export const addMember = (body: Details) =>
  toHousehold(ask(client.POST("/api/v1/account/household/members", { body })));
export const removeMember = (id: string) =>
  toHousehold(ask(client.DELETE("/api/v1/account/household/members/{id}", { params: { path: { id } } })));
export const invite = (email: string) =>
  toHousehold(ask(client.POST("/api/v1/account/household/invitations", { body: { email } })));
export const withdrawInvitation = (id: string) =>
  toHousehold(ask(client.DELETE("/api/v1/account/household/invitations/{id}", { params: { path: { id } } })));

export async function acceptInvitation(token: string): Promise<void> {
  await toHousehold(ask(client.POST("/api/v1/account/household/acceptance", { body: { token } })));
  await refreshSession();
}
