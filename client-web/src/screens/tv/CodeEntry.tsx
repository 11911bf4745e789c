import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Logo } from "../../controls/Logo";
import { core } from "../../core/core";
import { t } from "../../state/words";

const length = 6;
const columns = 7;
const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };

/** A remote's arrows and OK pick the letters. A keyboard can type them. */
export function CodeEntry({ trouble, onCode }: { trouble: string; onCode: (code: string) => void }) {
  const [code, setCode] = useState("");
  const keys = useRef<HTMLDivElement>(null);
  const letters = [...core.codeLetters()];
  const erase = () => setCode((before) => before.slice(0, -1));
  const add = (letter: string) => setCode((before) => (before.length < length ? before : "") + letter);
  useEffect(() => void (code.length === length && onCode(code)), [code]);
  useEffect(() => {
    const buttons = [...(keys.current?.querySelectorAll("button") ?? [])];
    const onKey = (event: KeyboardEvent) => {
      const [step, letter] = [steps[event.key], event.key.toUpperCase()];
      const at = Math.max(0, buttons.indexOf(document.activeElement as HTMLButtonElement));
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (step) buttons.at((at + step) % buttons.length)?.focus();
      else if (event.key === "Backspace") erase();
      else if (letters.includes(letter)) add(letter);
      else return;
      event.preventDefault();
    };
    buttons[0]?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <main class="tv-entry">
      <Logo />
      <h1>{t("tv.ask_code")}</h1>
      <output class="tv-code">{code.padEnd(length, "·")}</output>
      <p class="alarm" role="alert">
        {trouble}
      </p>
      <div ref={keys} class="tv-keys">
        {letters.map((letter) => (
          <Button key={letter} label={letter} onClick={() => add(letter)} />
        ))}
        <Button icon="back" iconOnly label={t("tv.erase")} onClick={erase} />
      </div>
    </main>
  );
}
