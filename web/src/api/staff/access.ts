import { infiniteQueryOptions, keepPreviousData, queryOptions } from "@tanstack/react-query";
import { answer, client, done, queryClient, type Schemas } from "@/api/client";
import { at } from "@/api/params";

export type Colleague = Schemas["AccessColleague"];
export type Role = Colleague["role"];
export type Proof = Schemas["AccessProof"];
export type PasswordLink = Schemas["AccessLink"];
export type TotpOffer = Schemas["AccessTOTPOffer"];
export type ApiToken = Schemas["AccessListedToken"];
export type LogEntry = Schemas["AccessLogEntry"];

export const ROLES = ["admin", "box-office", "monitor", "door"] as const satisfies Role[];

export const logIn = (body: Schemas["AccessCredentials"]) =>
  done(client.POST("/api/v1/staff/auth/login", { body }));

export const logOut = () => done(client.POST("/api/v1/staff/auth/logout"));

export const askForLink = (email: string) =>
  done(client.POST("/api/v1/staff/auth/forgotten", { body: { email } }));

export const choosePassword = (body: Schemas["AccessPasswordChoice"]) =>
  done(client.POST("/api/v1/staff/auth/password", { body }));

export const inviteeQuery = (token: string) =>
  queryOptions({
    queryKey: ["staff", "invitee", token],
    queryFn: () => answer(client.POST("/api/v1/staff/auth/link", { body: { token } })),
    staleTime: Number.POSITIVE_INFINITY,
  });

export const demoLoginsQuery = queryOptions({
  queryKey: ["staff", "demo-logins"],
  queryFn: () => answer(client.GET("/api/v1/staff/auth/demo-logins")),
});

/** Whatever the outcome, since a refusal often means that the screen is out of date. */
async function refreshing<T>(change: Promise<T>): Promise<T> {
  try {
    return await change;
  } finally {
    await Promise.all(
      ["me", "access"].map((part) => queryClient.invalidateQueries({ queryKey: ["staff", part] })),
    );
  }
}

export const securityQuery = queryOptions({
  queryKey: ["staff", "access", "security"],
  queryFn: () => answer(client.GET("/api/v1/staff/me/security")),
});

export const changePassword = (body: Schemas["AccessPasswordChange"]) =>
  refreshing(done(client.PUT("/api/v1/staff/me/password", { body })));

export const offerTotp = (body: Proof) => refreshing(answer(client.POST("/api/v1/staff/me/totp", { body })));

export const confirmTotp = (code: string) =>
  refreshing(answer(client.POST("/api/v1/staff/me/totp/confirmation", { body: { code } })));

export const stopTotp = (body: Proof) =>
  refreshing(done(client.POST("/api/v1/staff/me/totp/removal", { body })));

export const teamQuery = queryOptions({
  queryKey: ["staff", "access", "team"],
  queryFn: () => answer(client.GET("/api/v1/staff/members")),
});

export const invite = (body: Schemas["AccessInvitation"]) =>
  refreshing(answer(client.POST("/api/v1/staff/members", { body })));

export const changeMember = (id: string, body: Schemas["AccessMemberChange"]) =>
  refreshing(done(client.PUT("/api/v1/staff/members/{id}", { ...at(id), body })));

export const removeMember = (id: string) =>
  refreshing(done(client.DELETE("/api/v1/staff/members/{id}", at(id))));

export const renewLink = (id: string) =>
  refreshing(answer(client.POST("/api/v1/staff/members/{id}/link", at(id))));

export const resetTotp = (id: string) =>
  refreshing(done(client.DELETE("/api/v1/staff/members/{id}/totp", at(id))));

export const requireTotp = (required: boolean) =>
  refreshing(done(client.PUT("/api/v1/staff/login-rules", { body: { requireTotp: required } })));

export const tokensQuery = queryOptions({
  queryKey: ["staff", "access", "tokens"],
  queryFn: () => answer(client.GET("/api/v1/staff/tokens")),
});

export const issueToken = (body: Schemas["AccessTokenRequest"]) =>
  refreshing(answer(client.POST("/api/v1/staff/tokens", { body })));

export const revokeToken = (id: string) =>
  refreshing(done(client.DELETE("/api/v1/staff/tokens/{id}", at(id))));

export const LOG_FILTERS = ["q", "member", "area", "from", "to"] as const;
export type LogFilter = Partial<Record<(typeof LOG_FILTERS)[number], string>>;

export const logQuery = (filter: LogFilter) =>
  infiniteQueryOptions({
    queryKey: ["staff", "access", "log", filter],
    queryFn: ({ pageParam, signal }) =>
      answer(
        client.GET("/api/v1/staff/audit-log", {
          params: { query: { ...filter, before: pageParam } },
          signal,
        }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

export const logChoicesQuery = queryOptions({
  queryKey: ["staff", "access", "log-choices"],
  queryFn: () => answer(client.GET("/api/v1/staff/audit-log/choices")),
});
