// Who is using the page. A class has accounts; a lone student has none.

import type { Account } from "./types";

export const IS_CLASS = document.querySelector('meta[name="has-accounts"]') !== null;

let signedIn: Account | undefined;

/** It stays the same until the page is loaded again. */
export function member(): Account | undefined {
  return signedIn;
}

export function setMember(account: Account): void {
  signedIn = account;
}

export function isCoach(): boolean {
  return signedIn?.coach === true;
}

export function isStudent(): boolean {
  return signedIn?.coach === false;
}
