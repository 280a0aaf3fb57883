import { withBoardPrices } from './board-costs.ts';
import { instrument, priced } from './instrument.ts';
import { findOwners, type Owner } from './owners.ts';
import { PRICES } from './prices.ts';

/** A bundle that counts its own cost as it runs. */
export interface Metered {
  code: string;
  owners: Owner[];
  /** What the bundle itself takes of Storage. */
  storedBytes: number;
}

export function meterBundle({ code, image, map }: { code: string; image: string; map: string }): Metered {
  const { owners, ownerAt } = findOwners(map);
  const pieces = instrument(code, { pretokenised: image !== code, ownerAt });
  return { code: priced(pieces, withBoardPrices(PRICES)), owners, storedBytes: image.length };
}
