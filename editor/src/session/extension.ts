/** Values for one extension point. */
export interface Extension {
  point: ExtensionPoint<unknown>;
  values: readonly unknown[];
}

/** A place where features plug in, such as the dock's panels. The part that reads it declares it. */
export class ExtensionPoint<Value> {
  /** An extension that adds these. `Session.all` gives them back. */
  of(...values: Value[]): Extension {
    return { point: this, values };
  }
}

/** Makes an extension's state once for each session, when it is first asked for. */
export function perSession<Key extends object, State extends object>(
  create: (session: Key) => State,
): (session: Key) => State {
  const states = new WeakMap<Key, State>();
  return (session) => {
    const state = states.get(session) ?? create(session);
    states.set(session, state);
    return state;
  };
}
