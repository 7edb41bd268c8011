/** The CRC-32 of these lines. Plain HTTP has no `crypto.subtle`. */
export function checksum(lines: string[]): number {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(lines.join("\n"))) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
