// Angles are whole millidegrees. Tables stand in for `Math`, whose arc functions are up to 0.7° wrong on a Pico.

/** Sines and cosines are multiplied by this. */
export const TRIG_ONE = 32768;

/** Each degree from 0 to 90. */
const SINES = new Uint16Array([
  0, 572, 1144, 1715, 2286, 2856, 3425, 3993, 4560, 5126, 5690, 6252, 6813, 7371, 7927, 8481, 9032, 9580, 10126,
  10668, 11207, 11743, 12275, 12803, 13328, 13848, 14365, 14876, 15384, 15886, 16384, 16877, 17364, 17847, 18324,
  18795, 19261, 19720, 20174, 20622, 21063, 21498, 21926, 22348, 22763, 23170, 23571, 23965, 24351, 24730, 25102,
  25466, 25822, 26170, 26510, 26842, 27166, 27482, 27789, 28088, 28378, 28660, 28932, 29197, 29452, 29698, 29935,
  30163, 30382, 30592, 30792, 30983, 31164, 31336, 31499, 31651, 31795, 31928, 32052, 32166, 32270, 32365, 32449,
  32524, 32588, 32643, 32688, 32723, 32748, 32763, 32768,
]);

/** The arc tangent of each 64th from 0 to 1. */
const ARC_TANGENTS = new Uint16Array([
  0, 895, 1790, 2684, 3576, 4467, 5356, 6242, 7125, 8005, 8881, 9752, 10620, 11482, 12339, 13191, 14036, 14876,
  15709, 16535, 17354, 18166, 18970, 19767, 20556, 21337, 22109, 22874, 23629, 24376, 25115, 25844, 26565, 27277,
  27979, 28673, 29358, 30033, 30700, 31357, 32005, 32645, 33275, 33896, 34509, 35112, 35707, 36293, 36870, 37439,
  37999, 38550, 39094, 39629, 40156, 40675, 41186, 41689, 42184, 42672, 43152, 43625, 44091, 44549, 45000,
]);

function interpolate(table: Uint16Array, position: number, spacing: number): number {
  const index = (position / spacing) | 0;
  const rest = position % spacing;
  return rest ? table[index] + Math.round(((table[index + 1] - table[index]) * rest) / spacing) : table[index];
}

export function toMdeg(angleDeg: number): number {
  return Math.round(angleDeg * 1000);
}

/** The same direction, from 0 up to a whole turn. */
export function wrap(angleMdeg: number): number {
  return ((angleMdeg % 360000) + 360000) % 360000;
}

export function sin(angleMdeg: number): number {
  const inTurn = wrap(angleMdeg);
  const inHalf = inTurn % 180000;
  const size = interpolate(SINES, Math.min(inHalf, 180000 - inHalf), 1000);
  return inTurn < 180000 ? size : 0 - size;
}

export function cos(angleMdeg: number): number {
  return sin(angleMdeg + 90000);
}

/** Above -180° and up to 180°; 0 at the origin. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(y);
  const along = Math.abs(x);
  const ratio = Math.round((Math.min(across, along) / (Math.max(across, along) || 1)) * 65536);
  const inOctant = interpolate(ARC_TANGENTS, ratio, 1024);
  const inQuadrant = across > along ? 90000 - inOctant : inOctant;
  const inHalf = x < 0 ? 180000 - inQuadrant : inQuadrant;
  return y < 0 ? 0 - inHalf : inHalf;
}
