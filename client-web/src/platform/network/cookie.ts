// The request that gives a browser its cookie, or starts that cookie's life again. It also shows that the server is there.

const longestWait = 10_000;

let hasCookie = false;
let firstRequest: Promise<boolean> | undefined;

async function request(): Promise<boolean> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), longestWait);
  try {
    const early = window.earlyCookie;
    window.earlyCookie = undefined;
    const answer = (await early) ?? (await fetch("/session", { method: "POST", signal: giveUp.signal }));
    // Until it has been read, its connection cannot be used again.
    await answer.text();
    hasCookie ||= answer.ok;
    return answer.ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** False where the server does not answer. */
export function askForCookie(): Promise<boolean> {
  if (hasCookie) return request();
  // Two first requests at once would each be given a cookie, and the later would replace the one in use.
  firstRequest ??= request().finally(() => {
    firstRequest = undefined;
  });
  return firstRequest;
}
