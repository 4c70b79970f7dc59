// Just enough of a browser for the modules that keep a learner's work.

export class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Start with nothing stored. A lesson has a scope, and the book has none. */
export function newComputer(scope) {
  delete globalThis[Symbol.for("ttt.learner")];
  const events = new EventTarget();
  Object.assign(globalThis, {
    window: { localStorage: new Storage(), sessionStorage: new Storage() },
    document: { documentElement: { dataset: { tttScope: scope } } },
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
  });
}
