// Puts the loading of kernels on the prompt.
import { tryKernel } from '../../firmware/entry/wire-kernels.ts';
import { loadKernel } from '../../hal/espruino/native.ts';
import { openPrompt } from '../../hal/espruino/system.ts';

openPrompt().expose('load', (base64) => loadKernel(atob(base64)));
openPrompt().expose('tryKernel', tryKernel);
