import { signal } from "@preact/signals";

/** A number is a seat's. */
export const roomPanel = signal<"menu" | "chat" | "scores" | "options" | "log" | "invite" | number | undefined>(
  undefined,
);

export const openPanel = (next: typeof roomPanel.value) => () => {
  roomPanel.value = next;
};

export const closePanel = openPanel(undefined);
