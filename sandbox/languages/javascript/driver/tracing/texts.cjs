// A value as a short text. The work is bounded by the room, however large the value is.

const { types } = require("node:util");
const inspecting = require("./inspecting.cjs");
const { isObject, splitFields } = require("./links.cjs");

const { ACCESSOR, HOLE, entriesOf, field, fieldsOf, isInstance, isPlain } = inspecting;
const { lineageOf, sequenceOf } = inspecting;

const LARGEST_NUMBER = 10n ** 60n;
const DEEPEST = 4;
const VALUE_NAMES = ["val", "value", "data"];
/** @type {Record<string, string>} */
const KNOWN_AS = { GraphNode: "Node", RandomListNode: "Node" };

/**
 * It may pass `room` by the few characters that close it. `within` are the values that hold it.
 * @type {(value: any, room: number, within?: unknown[]) => string}
 */
function textOf(value, room, within = []) {
  switch (typeof value) {
    case "string": {
      const start = value.slice(0, Math.max(room, 8));
      return JSON.stringify(start) + (start.length < value.length ? "…" : "");
    }
    case "bigint":
      if (-LARGEST_NUMBER < value && value < LARGEST_NUMBER) return `${value}n`;
      return `<a ${value < 0n ? "negative " : ""}BigInt of over 60 digits>`;
    case "symbol":
      return String(value === HOLE || value === ACCESSOR ? value.description : value).slice(0, 40);
    case "function":
      return "<function>";
    case "object":
      if (value === null) return "null";
      if (types.isProxy(value)) return "<Proxy>";
      if (within.includes(value) || within.length > DEEPEST) return "…";
      return compound(value, room, [...within, value]);
    default:
      return Object.is(value, -0) ? "-0" : String(value);
  }
}

/**
 * Of an object, from the fields that are not links.
 * @type {(fields: [string, unknown][], room: number, within?: unknown[]) => string}
 */
function labelOf(fields, room, within = []) {
  const [name = "", value] = fields[0] ?? [];
  if (fields.length === 1 && VALUE_NAMES.includes(name)) return textOf(value, room, within);
  return joinFields({ items: fields, count: fields.length }, room, within);
}

/** @type {(fields: import("./inspecting.cjs").Items, room: number, within: unknown[]) => string} */
function joinFields(fields, room, within) {
  return join(fields, room, ([name, value], left) => {
    const key = name.length <= left && /^[\w$]+$/.test(name) ? name : textOf(name, left);
    return `${key}: ${textOf(value, left - key.length, within)}`;
  });
}

/** @type {(value: object, room: number, within: unknown[]) => string} */
function compound(value, room, within) {
  const [className = "Object"] = lineageOf(value);
  const name = Object.hasOwn(KNOWN_AS, className) ? KNOWN_AS[className] : className.slice(0, 40);
  /** @type {(item: unknown, left: number) => string} */
  const show = (item, left) => textOf(item, left, within);
  // An item and its comma take three characters at least.
  const most = Math.max(1, Math.ceil(room / 3));
  const sequence = sequenceOf(value, most);
  if (sequence) return `${name === "Array" ? "" : `${name} `}[${join(sequence, room, show)}]`;
  const entries = entriesOf(value, most);
  if (entries) {
    /** @type {(pair: unknown[], left: number) => string} */
    const showPair = ([key, held], left) => `${show(key, left)} => ${show(held, left)}`;
    return `${name} {${join(entries, room, types.isMap(value) ? showPair : show)}}`;
  }
  if (types.isNativeError(value)) {
    const message = field(value, "message");
    return `${name}(${message === HOLE ? "" : show(message, room)})`;
  }
  if (isInstance(value)) return `${name}(${labelOf(splitFields(value).plain, room, within)})`;
  if (types.isGeneratorObject(value)) return "<generator>";
  if (types.isMapIterator(value) || types.isSetIterator(value)) return "<iterator>";
  if (isObject(value)) {
    const { plain } = splitFields(value);
    const fields = joinFields({ items: plain, count: plain.length }, room, within);
    return `{${fields && `${fields}, `}…}`;
  }
  return isPlain(value) ? `{${joinFields(fieldsOf(value), room, within)}}` : `<${name}>`;
}

/**
 * @param {import("./inspecting.cjs").Items} all
 * @param {number} room
 * @param {(item: any, left: number) => string} show
 */
function join({ items, count }, room, show) {
  const parts = [];
  for (let left = room; left > 0 && parts.length < items.length; ) {
    const text = show(items[parts.length], left);
    parts.push(text);
    left -= text.length + 2;
  }
  const more = String(count - parts.length).replace(/\B(?=(\d{3})+$)/g, ",");
  if (count > parts.length) parts.push(count === Infinity ? "… more" : `… ${more} more`);
  return parts.join(", ");
}

module.exports = { labelOf, textOf };
