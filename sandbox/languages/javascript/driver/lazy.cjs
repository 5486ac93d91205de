// Properties that cost nothing until they are used.

/**
 * Each is loaded on first use, and gives way to the solution's own.
 * This text is also run inside each context, so it refers to nothing outside itself.
 * @param {object} holder
 * @param {string[]} names
 * @param {(name: string) => unknown} load
 */
function offerLazily(holder, names, load) {
  for (const name of names) {
    /** @param {unknown} value */
    const set = (value) => {
      Object.defineProperty(holder, name, { value, writable: true, configurable: true });
      return value;
    };
    // Cleared first, since lodash looks at `_` as it loads.
    const get = () => set(undefined) ?? set(load(name));
    Object.defineProperty(holder, name, { get, set, configurable: true });
  }
}

module.exports = { offerLazily };
