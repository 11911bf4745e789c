/** A number, with what it counts below it. */
export function Total({ value, unit }: { value: string | number; unit: string }) {
  return (
    <span class="total">
      <b>{value}</b> <small>{unit}</small>
    </span>
  );
}
