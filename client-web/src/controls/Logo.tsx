export function Logo() {
  return (
    <div class="logo" role="img" aria-label="Rummi">
      {[..."RUMMI"].map((letter, at) => (
        <i key={at} data-letter={letter} />
      ))}
    </div>
  );
}
