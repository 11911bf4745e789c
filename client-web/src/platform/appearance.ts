import { effect } from "@preact/signals";
import { setting } from "./storage";

function theme(): string {
  if (setting("high_contrast") === "true") return "contrast";
  const chosen = setting("theme") || "dark";
  if (chosen !== "system") return chosen;
  return matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
}

export function stillness(): boolean {
  return setting("reduced_motion") === "true";
}

/** Keeps the document's look in step with the settings, and with the part of the screen that a keyboard leaves. */
export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = theme();
    root.dataset.felt = setting("felt") || "green";
    root.classList.toggle("large", setting("large_tiles") === "true");
    root.classList.toggle("still", stillness());
  });

  const visible = window.visualViewport;
  const measure = () => {
    if (!visible) return;
    const typing = document.activeElement instanceof HTMLInputElement && visible.scale < 1.01;
    root.style.setProperty(
      "--keyboard",
      `${typing ? Math.max(0, innerHeight - visible.height - visible.offsetTop) : 0}px`,
    );
    root.style.setProperty("--scrolled", `${typing ? visible.offsetTop : 0}px`);
    if (typing) document.activeElement?.scrollIntoView({ block: "nearest" });
  };
  for (const event of ["resize", "scroll"]) visible?.addEventListener(event, measure);
}
