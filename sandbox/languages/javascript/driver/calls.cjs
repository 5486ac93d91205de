// Makes a case's calls: one of a function, or those of a class's constructor and methods.

const { BadValueError, UsageError } = require("./errors.cjs");
const { Encoder, build, buildNodes, parseLine } = require("./values.cjs");

/**
 * @typedef {{ name: string, type: string, node_of?: string, cycle_of?: string }} Parameter
 * @typedef {object} Method
 * @property {string} name
 * @property {Parameter[]} parameters
 * @property {string} returns
 * @property {string} [listed_as]
 * @property {string} [result]
 * @property {string} [node_of]
 * @typedef {{ class: string, constructor: Parameter[], methods: Method[] }} ClassSignature
 * @typedef {Method | ClassSignature} Signature
 * @typedef {import("./values.cjs").Realm} Realm
 * @typedef {import("./nodes.cjs").Structure & { type: string }} Structure
 */

/** The arguments of one call. */
class Arguments {
  /** @type {any[]} */
  passed = [];
  /** @type {Record<string, Structure>} By the name of the parameter. */
  #structures = {};

  /**
   * @param {Parameter[]} parameters
   * @param {any[]} values
   * @param {Realm} realm
   */
  constructor(parameters, values, realm) {
    parameters.forEach(({ name, type, node_of, cycle_of }, index) => {
      const value = values[index];
      if (cycle_of) {
        const { nodes } = this.#structure(cycle_of);
        if (value >= 0) nodes.at(-1).next = nodes[value];
      } else if (node_of) {
        const { items, nodes } = this.#structure(node_of);
        this.passed.push(nodes[type === "TreeNode" ? items.indexOf(value) : value]);
      } else if (type.endsWith("Node")) {
        const nodes = buildNodes(value, type, realm);
        this.#structures[name] = { type, items: value, nodes };
        this.passed.push(nodes[0] ?? null);
      } else this.passed.push(build(value, type, realm));
    });
  }

  /** @param {string} name */
  #structure(name) {
    return /** @type {Structure} */ (this.#structures[name]);
  }

  /**
   * The call's answer, as JSON.
   * @param {Method} method
   * @param {any} returned
   * @param {InstanceType<typeof Encoder>} encoder
   */
  answer({ name, parameters, returns, result, node_of }, returned, encoder) {
    if (node_of) return encoder.encode(this.#nameNode(returned, node_of), "int");
    if (result) {
      const passed = parameters.filter((each) => !each.cycle_of);
      const index = passed.findIndex((each) => each.name === result);
      const changed = this.passed[index];
      const kept = returns === "void" ? changed : firstItems(changed, returned, name, result);
      return encoder.encode(kept, passed[index]?.type ?? "");
    }
    if (returns === "void") return encoder.encode(null, returns);
    const originals = Object.values(this.#structures).filter(({ type }) => type === returns);
    return encoder.encode(returned, returns, originals);
  }

  /**
   * @param {unknown} node
   * @param {string} owner
   */
  #nameNode(node, owner) {
    if (node === null || node === undefined) return null;
    const { type, items, nodes } = this.#structure(owner);
    const position = nodes.indexOf(node);
    if (position >= 0) return type === "TreeNode" ? items[position] : position;
    throw new BadValueError(
      `What was returned is not one of the nodes of ${owner}. Return the node itself, not its ` +
        "value or a new node.",
    );
  }
}

/**
 * @param {unknown[]} items
 * @param {any} length
 * @param {string} name
 * @param {string} owner
 */
function firstItems(items, length, name, owner) {
  if (Number.isInteger(length) && length >= 0 && length <= items.length) {
    // Not `slice`, which takes minutes over a sparse array of the greatest length.
    return (function* () {
      for (let index = 0; index < length; index++) yield items[index];
    })();
  }
  const found = typeof length === "number" ? length : "no number";
  throw new BadValueError(
    `${name} returned ${found}, but the new length of ${owner} must be from 0 to ${items.length}.`,
  );
}

/** The calls of one case. */
class Calls {
  /** That of the class's call that is being made, from 1. */
  number = 0;
  /** @type {InstanceType<typeof import("./stopwatch.cjs").Stopwatch> | undefined} */
  stopwatch;

  /** @param {string} input */
  constructor(input) {
    const [mostBytes, ...lines] = input.split("\n");
    this.lines = lines;
    this.encoder = new Encoder(Number(mostBytes));
  }

  /**
   * @param {Signature} signature
   * @param {{ declared: any, Solution: any, exports: any }} defined
   * @param {Realm} realm
   */
  make(signature, { declared, Solution, exports }, realm) {
    if ("class" in signature) {
      return this.#ofClass(signature, declared ?? exports?.[signature.class] ?? exports, realm);
    }
    const { name, parameters } = signature;
    const owner = declared || !Solution ? exports : new Solution();
    const target = declared ?? owner?.[name]?.bind(owner) ?? owner;
    if (typeof target !== "function") throw undefinedError("function", name);
    const values = parameters.map((each, at) => parseLine(this.lines[at] ?? "", [each], realm));
    const { stopwatch } = this;
    /** @param {unknown[]} passed */
    const timed = (...passed) => stopwatch?.time(() => target(...passed));
    return this.#call(stopwatch ? timed : target, undefined, signature, values, realm);
  }

  /**
   * @param {ClassSignature} signature
   * @param {any} Class
   * @param {Realm} realm
   */
  #ofClass(signature, Class, realm) {
    if (!Class?.prototype) throw undefinedError("class", signature.class);
    const parameters = [signature.constructor, ...signature.methods.map((x) => x.parameters)];
    const names = JSON.parse(this.lines[0] ?? "");
    const values = parseLine(this.lines[1] ?? "", parameters.flat(), realm);
    const callEach = () => this.#callEach(signature, Class, names, values, realm);
    return this.stopwatch ? this.stopwatch.time(callEach) : callEach();
  }

  /**
   * @param {ClassSignature} signature
   * @param {any} Class
   * @param {string[]} names
   * @param {any} values
   * @param {Realm} realm
   */
  #callEach(signature, Class, names, values, realm) {
    const methods = new Map(signature.methods.map((each) => [each.listed_as, each]));
    this.number = 1;
    const object = new Class(...new Arguments(signature.constructor, values[0], realm).passed);
    const results = ["null"];
    for (let index = 1; index < names.length; index++) {
      this.number = index + 1;
      const method = /** @type {Method} */ (methods.get(names[index]));
      const { name } = method;
      if (typeof object[name] !== "function") throw noMethodError(signature.class, object, name);
      results.push(this.#call(object[name], object, method, values[index], realm));
    }
    return `[${results.join(",")}]`;
  }

  /**
   * @param {Function} target
   * @param {unknown} owner
   * @param {Method} method
   * @param {unknown[]} values
   * @param {Realm} realm
   */
  #call(target, owner, method, values, realm) {
    const given = new Arguments(method.parameters, values, realm);
    return given.answer(method, Reflect.apply(target, owner, given.passed), this.encoder);
  }
}

/**
 * @param {string} kind
 * @param {string} name
 */
function undefinedError(kind, name) {
  return new UsageError(
    `There is no ${kind} ${name}. Define it at the top level, and check the spelling.`,
  );
}

/**
 * @param {string} className
 * @param {object} object
 * @param {string} name
 */
function noMethodError(className, object, name) {
  if (Object.hasOwn(object, name)) {
    return new UsageError(`The field this.${name} hides the method ${name}. Rename the field.`);
  }
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(object) ?? {});
  const found = names.filter((each) => each !== "constructor").join(", ") || "none";
  return new UsageError(
    `${className} has no method ${name}. Check the spelling; it has: ${found}.`,
  );
}

module.exports = { Calls };
