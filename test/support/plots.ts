/** For the setpoint and for the measured speed, the heights of their highest dots in the first plot, from 0 to 1. */
const peaksPlotted = (page) =>
  page
    .locator('.plots canvas')
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isBlue = (i) => data[i] < 40 && data[i + 2] > 150;
      const isOrange = (i) => data[i] > 180 && data[i + 2] < 40;
      return [isBlue, isOrange].map((isColour) => {
        for (let i = 0; i < data.length; i += 4) if (data[i + 3] > 100 && isColour(i)) return 1 - i / data.length;
        return 0;
      });
    });

/** Whether each of the two rises well above a standstill. */
export const isPlotted = async (page) => (await peaksPlotted(page)).map((peak) => peak > 0.35);
