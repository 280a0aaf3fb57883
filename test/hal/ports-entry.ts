// Puts the Espruino ports on the prompt, under the names that the mock board gives its own.
import { openClock } from '../../hal/espruino/clock.ts';
import { openI2c } from '../../hal/espruino/i2c.ts';
import { openAdc, openInput, openOutput, openPwm } from '../../hal/espruino/pins.ts';
import { esp32Timer, nrf52Timer, openPulseTrain, rp2040Timer } from '../../hal/espruino/pulse-train.ts';
import { openStm32PulseTrain } from '../../hal/espruino/stm32-pulse-train.ts';
import { openPrompt, openStore, openWatchdog } from '../../hal/espruino/system.ts';

openPrompt().expose('portsOf', (family, clockHz) => {
  const timers = { nrf52: nrf52Timer, esp32: esp32Timer, rp2040: rp2040Timer };
  let idleHz = 100;
  return {
    output: openOutput,
    input: openInput,
    adc: openAdc,
    pwm: openPwm,
    pulseTrain: (pin) =>
      family === 'stm32'
        ? openStm32PulseTrain(pin, clockHz)
        : openPulseTrain(pin, timers[family](), (idleHz += 10)),
    i2c: openI2c,
    clock: openClock(),
    store: openStore(),
    watchdog: openWatchdog(),
  };
});
