/** Raise it with any change that an older peer would misread. `hello` itself must never change. */
export const PROTOCOL_VERSION = 3;

/**
 * The pipe in the state directory through which a relay calls the daemon. Its name holds the version, so
 * that a relay finds nobody listening when a daemon of another version holds the session.
 */
export const BELL: string = `bell-${PROTOCOL_VERSION}`;
