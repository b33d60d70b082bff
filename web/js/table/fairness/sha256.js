// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). Pages on plain http have no `crypto.subtle`.

const BLOCK_BYTES = 64;

/** The first 32 bits of the fraction of a root, in whole numbers so that no browser rounds it. @param {number} prime @param {bigint} degree */
function rootBits(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 40n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(root & 0xffffffffn);
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++)
    if (primes.every((prime) => number % prime)) primes.push(number);
  return primes;
}

const PRIMES = firstPrimes(64);
const INITIAL = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const CONSTANTS = PRIMES.map((prime) => rootBits(prime, 3n));

/** @param {number} word @param {number} by */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Uint32Array} state changed in place @param {DataView} block */
function compress(state, block) {
  const schedule = new Uint32Array(64);
  let [a, b, c, d, e, f, g, h] = state;
  for (let step = 0; step < 64; step++) {
    if (step < 16) schedule[step] = block.getUint32(4 * step);
    else {
      const [far, near] = [schedule[step - 15], schedule[step - 2]];
      const mixed =
        (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) + (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
      schedule[step] = schedule[step - 16] + schedule[step - 7] + mixed;
    }
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + CONSTANTS[step] + schedule[step];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  [a, b, c, d, e, f, g, h].forEach((word, place) => (state[place] += word));
}

/** @param {Uint8Array} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set([...message, 0x80]);
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(message.length * 8));
  const state = Uint32Array.from(INITIAL);
  for (let start = 0; start < padded.length; start += BLOCK_BYTES) compress(state, new DataView(padded.buffer, start));
  const digest = new DataView(new ArrayBuffer(32));
  state.forEach((word, place) => digest.setUint32(4 * place, word));
  return new Uint8Array(digest.buffer);
}

/** @param {Uint8Array} key of up to 64 bytes @param {Uint8Array} message */
export function hmac(key, message) {
  const padded = (/** @type {number} */ pad) =>
    Array.from({ length: BLOCK_BYTES }, (_, place) => (key[place] ?? 0) ^ pad);
  return sha256(Uint8Array.from([...padded(0x5c), ...sha256(Uint8Array.from([...padded(0x36), ...message]))]));
}

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} digits */
export const fromHex = (digits) => Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {string} digits */
export const hashOf = (digits) => toHex(sha256(fromHex(digits)));
