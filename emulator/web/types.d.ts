// The shapes of the JSON that the emulator gives, and the globals of an audio worklet.

interface View {
  title: string;
  /** The name of the built-in game that is running. */
  game: string | null;
  details: string[] | null;
  badges: string[];
  notice: string | null;
  /** Whether the notice asks for a click to go on. */
  asksToGoOn: boolean;
  progress: number | null;
  trouble: { title: string; text: string } | null;
  buttons: Record<string, { isEnabled: boolean; isOn: boolean | null }>;
  /** An area is left, top, width and height, in percent of the canvas. */
  markers: { kind: string; area: number[] }[];
  standing: Standing | null;
  advice: Advice | null;
}

interface Standing {
  moves: number;
  par: string | null;
  result: string | null;
  hint: string | null;
  board: string | null;
}

interface Advice {
  headline: string;
  entries: { label: string; text: string; isWarning: boolean }[];
  remark: string;
}

interface Program {
  name: string;
  title: string;
  /** Only a game has one. */
  goal: string | null;
}

interface Menu {
  label: string;
  /** A null is a line between items. */
  items: (Command | Menu | null)[];
}

interface Command {
  label: string;
  id: number;
  hotkey: string | null;
  isOn: boolean | null;
  isEnabled: boolean;
}

type PlayerRequest =
  | { kind: "show"; page: string }
  | { kind: "choose"; title: string; isToRun: boolean; isRom: boolean }
  | { kind: "member"; archive: string; names: string[] }
  | { kind: "paste" }
  | { kind: "copy"; text: string }
  | { kind: "full-screen"; isFull: boolean };

interface Problem {
  /** Counted from 1. */
  row: number | null;
  text: string;
}

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
