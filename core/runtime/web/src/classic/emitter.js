/** @typedef {(...args: any[]) => void} Listener */

/** content.js's events. It needs no constructor, so that mixin() can lend its methods to any class. */
export class Emitter {
  /** @type {Map<string, Listener[]> | undefined} */
  eventListeners;

  /** @param {Function} target */
  static mixin(target) {
    const { on, removeListener, removeAllListeners, emit } = Emitter.prototype;
    Object.assign(target.prototype, { on, removeListener, removeAllListeners, emit });
  }

  /**
   * @param {string} event
   * @param {Listener} listener
   */
  on(event, listener) {
    this.eventListeners ??= new Map();
    this.eventListeners.set(event, [...this.eventListeners.get(event) ?? [], listener]);
    return this;
  }

  /**
   * @param {string} event
   * @param {Listener} listener
   */
  removeListener(event, listener) {
    const listeners = this.eventListeners?.get(event) ?? [];
    const place = listeners.indexOf(listener);
    this.eventListeners?.set(event, listeners.filter((_, i) => i !== place));
    return this;
  }

  /** @param {string} [event] By default, every event. */
  removeAllListeners(event) {
    if (event === undefined) this.eventListeners?.clear();
    else this.eventListeners?.delete(event);
    return this;
  }

  /**
   * @param {string} event
   * @param {unknown[]} args
   */
  emit(event, ...args) {
    for (const listener of this.eventListeners?.get(event) ?? []) listener.apply(this, args);
    return this;
  }
}
