// `npm run schema` writes the JSON Schema that editors use to complete and check a rig file.
import { writeFileSync } from 'node:fs';
import { rigJsonSchema } from '../../board-profiles/rig-schema.ts';
import { inPackage } from '../paths.ts';

writeFileSync(inPackage('board-profiles', 'rig.schema.json'), `${JSON.stringify(rigJsonSchema(), null, 2)}\n`);
