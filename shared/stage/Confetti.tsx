const CONFETTI = Array.from({ length: 16 }, (_, n) => ({
  left: `${n * 6 + 2}%`,
  animationDelay: `${-((n * 7) % 16) / 5}s`,
}));

export function Confetti() {
  return (
    <>
      {CONFETTI.map((style) => (
        <i key={style.left} class="confetti" style={style} />
      ))}
    </>
  );
}
