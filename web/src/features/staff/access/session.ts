import { useMutation } from "@tanstack/react-query";
import { logOut } from "@/api/staff/access";

/** Loads the page anew, so that nothing of the last member's stays in memory. */
export const enter = (path = "/staff"): void => location.replace(path);

export const useLogOut = () => useMutation({ mutationFn: logOut, onSuccess: () => enter("/staff/login") });
