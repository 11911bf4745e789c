#pragma once

// All that the module imports. Values cross on a stack that JavaScript keeps: src/core/bridge.ts has the other side.
// `names` is a list such as "piece_id, face", which JavaScript knows as pieceId and face.

#ifdef __wasm__
#define RUMMI_IMPORT(name) __attribute__((import_module("js"), import_name(#name))) name
#else
#define RUMMI_IMPORT(name) name
#endif

namespace rummi::web::js {

void RUMMI_IMPORT(push_number)(double value);
void RUMMI_IMPORT(push_flag)(bool value);
void RUMMI_IMPORT(push_text)(const char* bytes, int size);
void RUMMI_IMPORT(push_nothing)();
/// A function that gives `continuation` back to `resume`, with its own argument on the stack.
void RUMMI_IMPORT(push_callback)(void* continuation);
/// Both replace the topmost values with one.
void RUMMI_IMPORT(pack_list)(int size);
void RUMMI_IMPORT(pack_object)(const char* names);

double RUMMI_IMPORT(pop_number)();
/// Of the topmost text or bytes, which `pop_bytes` then copies.
int RUMMI_IMPORT(count_bytes)();
void RUMMI_IMPORT(pop_bytes)(char* into);
/// Pops the topmost value only if it is undefined.
bool RUMMI_IMPORT(pop_nothing)();
/// Both replace the topmost value with its parts, the first on top. A part that is inlined gets the whole object, and a
/// member of a oneof counts as a field.
int RUMMI_IMPORT(unpack_list)();
void RUMMI_IMPORT(unpack_object)(const char* names);

/// Pops a function, which can then be called by its handle with the topmost values, until it is dropped.
int RUMMI_IMPORT(keep_function)();
void RUMMI_IMPORT(call_function)(int handle, int arguments);
void RUMMI_IMPORT(drop_function)(int handle);

/// Calls that function of the Host with the topmost values, and pushes its result.
void RUMMI_IMPORT(call_host)(const char* name, int arguments);

}  // namespace rummi::web::js
