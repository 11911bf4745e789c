import { useEffect, useState } from "preact/hooks";

/** The device's date, in days since 1970. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** The same, for a screen that may stay open past midnight. */
export function useToday(): number {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 5000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** As 12 × the year + the month from 0. */
export function monthOf(unixSeconds: number): number {
  const date = new Date(unixSeconds * 1000);
  return 12 * date.getFullYear() + date.getMonth();
}
