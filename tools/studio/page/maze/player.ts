import { byId, inputOf, onClick, setText } from '../dom.ts';
import { endOf, type Recording } from './recording.ts';

/** The time that is shown. Simulated mice are driven on to meet it, so they stand still while it is paused or past. */
export interface Player {
  readonly seconds: number;
  /** Plays from this time. */
  playFrom(seconds: number): void;
  /** How far a simulation should go on, so as to be just ahead of what is shown. */
  pace(recording: Recording, elapsedS: number): number;
  pass(elapsedS: number): void;
  draw(): void;
}

const STEP_S = 0.1;
/** In the viewer's time. It covers the way to a worker and back. */
const LEAD_S = 0.1;
/** Of a slow frame, only so much is played. */
const LONGEST_FRAME_S = 0.25;

export function createPlayer(recordings: () => Recording[]): Player {
  const scrub = inputOf('scrub');
  /** A step may want a time that has yet to be simulated. */
  let [seconds, wantedS] = [0, 0];
  let isPlaying = true;

  const speed = (): number => Number(byId<HTMLSelectElement>('speed').value);
  const growing = (): Recording[] => recordings().filter(({ robot }) => robot?.sight.isBusy && !robot.trouble);
  const lastS = (): number => Math.max(0, ...recordings().map(endOf));
  const readyS = (): number => Math.min(lastS(), ...growing().map(endOf));

  function seek(toS: number, thenPlay: boolean): void {
    wantedS = toS;
    seconds = Math.min(toS, readyS());
    isPlaying = thenPlay;
  }

  const isOver = (): boolean => seconds >= lastS() && !growing().length;
  onClick('play', () => (isOver() ? seek(0, true) : seek(seconds, !isPlaying)));
  onClick('step', () => seek(seconds + STEP_S, false));
  scrub.oninput = () => seek(scrub.valueAsNumber, false);

  return {
    get seconds() {
      return seconds;
    },
    playFrom: (fromS) => seek(fromS, true),
    pace(recording, elapsedS) {
      if (!recording.robot!.sight.isBusy) return elapsedS;
      return Math.max(0, wantedS + (isPlaying ? LEAD_S * speed() : 0) - endOf(recording));
    },
    pass(elapsedS) {
      if (isPlaying) wantedS = seconds + Math.min(elapsedS, LONGEST_FRAME_S) * speed();
      // A board does not wait, so at its latest report the view keeps up with it.
      if (isPlaying && recordings().some(({ robot }) => robot && !robot.isSimulated && !robot.trouble))
        wantedS = lastS();
      seconds = Math.min(wantedS, readyS());
    },
    draw() {
      setText(byId('play'), isPlaying && !isOver() ? 'Pause' : 'Play');
      setText(byId('clock'), `${seconds.toFixed(1)} s`);
      for (const id of ['play', 'step', 'scrub']) inputOf(id).disabled = !lastS();
      const [max, value] = [(Math.ceil(lastS() * 10) / 10).toFixed(1), Number(seconds.toFixed(1))];
      if (scrub.max !== max) scrub.max = max;
      if (scrub.valueAsNumber !== value) scrub.valueAsNumber = value;
    },
  };
}
