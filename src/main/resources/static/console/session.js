// Who is signed in. The token lasts as long as the tab, and travels only in the Authorization header.

const KEY = 'lightloom.token';
const ROLES = ['viewer', 'planner', 'operator'];

export const session = {
  token: sessionStorage.getItem(KEY),
  /** `{name, role}`, once the service has accepted the token. */
  caller: null,
  /** Why the last session ended, if the user did not end it. */
  farewell: null,
};

export function beginSession(token, caller) {
  sessionStorage.setItem(KEY, token);
  Object.assign(session, { token, caller, farewell: null });
}

export function endSession(farewell = null) {
  sessionStorage.removeItem(KEY);
  Object.assign(session, { token: null, caller: null, farewell });
  dispatchEvent(new Event('signedout'));
}

/** Why the caller may not do what takes this role; null if they may. The service checks for itself. */
export function lacks(role) {
  const own = session.caller.role;
  return ROLES.indexOf(own) < ROLES.indexOf(role) ? `Needs the ${role} role; yours is ${own}.` : null;
}
