// JavaScript's side of core/js.hpp: the stack on which values cross, and a module as an object of functions.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  call(index: number): void;
  resume(continuation: number): void;
}

type Fields = Record<string, unknown>;

function inCamelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** From a list such as "piece_id, change.sets, inlined(look)". A part that is inlined has no name. */
function namesIn(list: string): string[] {
  return (list.match(/[^, ]+/g) ?? []).map((entry) => inCamelCase(/\w*$/.exec(entry)?.[0] ?? ""));
}

function fieldOf(object: Fields | undefined, name: string): unknown {
  if (object === undefined || name === "") return object;
  if (name in object) return object[name];
  return (Object.values(object) as (Fields | undefined)[]).find((oneof) => oneof?.case === name)?.value;
}

export async function bridgeTo<Functions>(
  module: WebAssembly.Module,
  functionNames: readonly (keyof Functions)[],
  host: object,
): Promise<Functions> {
  const stack: unknown[] = [];
  const lists = new Map<number, string[]>();
  const kept = new Map<number, (...given: unknown[]) => void>();
  let lastHandle = 0;
  // A view of the memory dies whenever that grows.
  const bytes = () => new Uint8Array(exports.memory.buffer);
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  const textAt = (start: number, size: number) => decoder.decode(bytes().subarray(start, start + size));
  const take = (count: number) => stack.splice(stack.length - count);

  function namesAt(start: number): string[] {
    const names = lists.get(start) ?? namesIn(textAt(start, bytes().indexOf(0, start) - start));
    lists.set(start, names);
    return names;
  }

  const js = {
    push_number: (value: number) => stack.push(value),
    push_flag: (value: number) => stack.push(value !== 0),
    push_text: (start: number, size: number) => stack.push(size > 0 ? textAt(start, size) : ""),
    push_nothing: () => stack.push(undefined),
    push_callback: (continuation: number) =>
      stack.push((value: unknown) => run([value], () => exports.resume(continuation))),
    pack_list: (size: number) => stack.push(take(size)),
    pack_object(start: number) {
      const names = namesAt(start);
      const values = take(names.length);
      const object: Fields = {};
      names.forEach((name, at) => {
        if (name === "") Object.assign(object, values[at]);
        else object[name] = name === "case" ? inCamelCase(String(values[at])) : values[at];
      });
      stack.push(object);
    },
    pop_number: () => Number(stack.pop() ?? 0),
    count_bytes() {
      const top = stack.pop() ?? "";
      const encoded = top instanceof Uint8Array ? top : encoder.encode(String(top));
      stack.push(encoded);
      return encoded.length;
    },
    pop_bytes: (into: number) => bytes().set(stack.pop() as Uint8Array, into),
    pop_nothing: () => stack.at(-1) === undefined && take(1).length > 0,
    unpack_list() {
      const items = [...((stack.pop() ?? []) as Iterable<unknown>)];
      stack.push(...items.reverse());
      return items.length;
    },
    unpack_object(start: number) {
      const object = stack.pop() as Fields | undefined;
      stack.push(
        ...namesAt(start)
          .map((name) => fieldOf(object, name))
          .reverse(),
      );
    },
    keep_function() {
      kept.set(++lastHandle, stack.pop() as () => void);
      return lastHandle;
    },
    call_function: (handle: number, count: number) => kept.get(handle)?.(...take(count)),
    drop_function: (handle: number) => kept.delete(handle),

    call_host(name: number, count: number) {
      const values = take(count);
      stack.push((host as Record<string, (...given: unknown[]) => unknown>)[namesAt(name)[0] ?? ""]?.(...values));
    },
  };

  const exports = (await WebAssembly.instantiate(module, { js })).exports as unknown as Exports;
  exports._initialize();

  function run(values: unknown[], code: () => void): unknown {
    const depth = stack.length;
    stack.push(...values.reverse());
    code();
    return stack.splice(depth).pop();
  }

  const functions = functionNames.map((name, index) => [
    name,
    (...values: unknown[]) => run(values, () => exports.call(index)),
  ]);
  return Object.fromEntries(functions);
}
