import { useEffect, useState } from "preact/hooks";
import { explain } from "../state/trouble";

interface Answer<Value> {
  value?: Value;
  /** Why there is none, in words. */
  trouble?: string;
  askAgain: () => void;
}

/** Asks when the component appears, and again whenever one of `reasons` changes. */
export function useAnswer<Value>(ask: () => Promise<Value>, reasons: unknown[] = []): Answer<Value> {
  const [answer, setAnswer] = useState<{ value?: Value; trouble?: string }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      async (failure) => {
        const trouble = await explain(failure);
        if (wanted) setAnswer({ trouble });
      },
    );
    return () => {
      wanted = false;
    };
  }, [round, ...reasons]);
  return { ...answer, askAgain: () => setRound((before) => before + 1) };
}
