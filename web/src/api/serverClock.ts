let offset = 0;

/** Notes the server's time, as it was when the device's clock read `deviceTime`. */
export function setServerTime(serverTime: string, deviceTime: number): void {
  offset = Date.parse(serverTime) - deviceTime;
}

/** Milliseconds to an instant by the server's clock, however wrong the device's is. */
export function timeUntil(instant: string): number {
  return Date.parse(instant) - (Date.now() + offset);
}
