import { readFileSync } from "node:fs";
import { CPU_HERTZ, FIRMWARE_IMAGE } from "../firmware-image.js";
import { BUTTON_PIN, COLUMN_PINS, LED_PIN, type Pin, ROW_PINS, TOP_COUNTS } from "../pin-map.js";
import { parseIntelHex } from "./intel-hex.js";
import * as avr from "avr8js";

export const CYCLES_PER_MS: number = CPU_HERTZ / 1000;

const FLASH_BYTES = 32 * 1024;
const SRAM_BYTES = 2048;
const PORTS = { B: avr.portBConfig, C: avr.portCConfig, D: avr.portDConfig };
const ROWS = ROW_PINS.map(({ port, bit }) => ({ output: PORTS[port].PORT, direction: PORTS[port].DDR, bit }));

const SLEEP = 0x9588;
const DECREMENT = { mask: 0xfe0f, opcode: 0x940a };
const BRANCH_BACK_UNLESS_ZERO = 0xf7f1;
const JUMP_TO_SELF = 0xcfff;
/** A decrement and a branch that is taken. */
const DELAY_LOOP_CYCLES = 3;

const START_CONVERSION = 0x40;
const CONVERSION_CLOCKS = 13;
/** A column that a closed switch pulls low through its diode. */
const DIODE_COUNTS = 130;

/** What is soldered to the chip. Masks have a bit for each row or column. */
export interface Circuit {
  lowColumns(lowRows: number): number;
  /** What the converter reads on an input that a tile drives; otherwise null. */
  counts(input: number, isHigh: (pin: Pin) => boolean): number | null;
  isButtonClosed(): boolean;
  ledLineChanged(high: boolean, cycle: number): void;
  transmitted(byte: number): void;
  /** It outlasts a reset. */
  readonly eeprom: avr.EEPROMBackend;
}

/** avr8js keeps this to itself, but a sleeping chip has to know when to wake. */
interface EventQueue {
  readonly nextClockEvent: { readonly cycles: number };
}

/** An ATmega328P that runs the firmware image, from one reset until the next. */
export class Chip {
  private readonly cpu: avr.CPU;
  private readonly usart: avr.AVRUSART;
  private readonly incoming: number[] = [];
  private asleep = false;

  constructor(circuit: Circuit) {
    const flash = parseIntelHex(readFileSync(FIRMWARE_IMAGE, "utf8"), FLASH_BYTES);
    const cpu = new avr.CPU(new Uint16Array(flash.buffer), SRAM_BYTES);
    this.cpu = cpu;
    new avr.AVRTimer(cpu, avr.timer1Config);
    new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, CPU_HERTZ));
    new avr.AVREEPROM(cpu, circuit.eeprom);
    this.usart = new avr.AVRUSART(cpu, avr.usart0Config, CPU_HERTZ);
    this.usart.onByteTransmit = (byte): void => circuit.transmitted(byte);
    this.usart.onRxComplete = (): void => this.receiveNext();
    this.solder(circuit);
    this.solderConverter(circuit);
  }

  get cycles(): number {
    return this.cpu.cycles;
  }

  /** They arrive at the speed of the line, and overrun the chip if it does not read them in time. */
  receive(bytes: Uint8Array): void {
    if (!this.usart.rxEnable) return;
    for (const byte of bytes) this.incoming.push(byte);
    if (!this.usart.rxBusy) this.receiveNext();
  }

  /** Sends the program into an endless loop, from which only its watchdog can bring it back. */
  hang(): void {
    const { cpu } = this;
    while (!cpu.interruptsEnabled) this.runUntil(cpu.cycles + 1);
    cpu.pc = cpu.progMem.length - 2;
    cpu.progMem[cpu.pc] = JUMP_TO_SELF;
    this.asleep = false;
  }

  /** Sleep and delay loops are passed over in one step each, at their exact cost in cycles. */
  runUntil(cycle: number): void {
    const { cpu } = this;
    const { progMem, data } = cpu;
    while (cpu.cycles < cycle) {
      const { pc } = cpu;
      if (this.asleep) {
        const wakeAt = cpu.nextInterrupt >= 0 ? cpu.cycles : (cpu as unknown as EventQueue).nextClockEvent.cycles;
        cpu.cycles = Math.max(cpu.cycles, Math.min(cycle, wakeAt));
        cpu.tick();
        this.asleep = cpu.pc === pc;
        continue;
      }
      const opcode = progMem[pc];
      if ((opcode & DECREMENT.mask) === DECREMENT.opcode && progMem[pc + 1] === BRANCH_BACK_UNLESS_ZERO) {
        const register = (opcode >> 4) & 0x1f;
        cpu.cycles += ((data[register] - 1) & 0xff) * DELAY_LOOP_CYCLES;
        data[register] = 1;
      }
      const wasEnabled = cpu.interruptsEnabled;
      avr.avrInstruction(cpu);
      if (opcode === SLEEP) this.asleep = true;
      // A real chip always runs the instruction after the one that enables interrupts.
      else if (wasEnabled || !cpu.interruptsEnabled) cpu.tick();
    }
  }

  private receiveNext(): void {
    const byte = this.incoming.shift();
    if (byte !== undefined) this.usart.writeByte(byte);
  }

  private lowRows(): number {
    const { data } = this.cpu;
    return ROWS.reduce(
      (low, { output, direction, bit }, row) => low | ((((data[direction] & ~data[output]) >> bit) & 1) << row),
      0,
    );
  }

  /** A conversion takes its input at once, and is ready after 13 cycles of the converter's clock. */
  private solderConverter(circuit: Circuit): void {
    const { cpu } = this;
    const { data } = cpu;
    const { ADCSRA, ADMUX, ADCL, ADCH } = avr.adcConfig;
    const isHigh = ({ port, bit }: Pin): boolean => ((data[PORTS[port].PORT] >> bit) & 1) === 1;
    const undriven = (input: number): number => {
      if (circuit.lowColumns(this.lowRows()) & (1 << input)) return DIODE_COUNTS;
      return data[PORTS.C.PORT] & (1 << input) ? TOP_COUNTS : 0;
    };
    let readyAt = 0;
    cpu.readHooks[ADCSRA] = (): number => (cpu.cycles < readyAt ? data[ADCSRA] : data[ADCSRA] & ~START_CONVERSION);
    cpu.writeHooks[ADCSRA] = (value): void => {
      if (!(value & START_CONVERSION)) return;
      const input = data[ADMUX] & 7;
      const counts = circuit.counts(input, isHigh) ?? undriven(input);
      data[ADCL] = counts & 0xff;
      data[ADCH] = counts >> 8;
      readyAt = cpu.cycles + (CONVERSION_CLOCKS << (value & 7));
    };
  }

  /** Hooks on the registers stand in for avr8js's ports, which do far more work for each write. */
  private solder(circuit: Circuit): void {
    const { data, readHooks, writeHooks } = this.cpu;
    const inputs = PORTS[COLUMN_PINS[0].port];
    readHooks[inputs.PIN] = (): number => {
      const pulledLow = circuit.lowColumns(this.lowRows()) | (circuit.isButtonClosed() ? maskOf(BUTTON_PIN) : 0);
      // An input without its pull-up floats, and is taken to read low.
      return data[inputs.PORT] & ~pulledLow;
    };
    const led = PORTS[LED_PIN.port];
    const ledMask = maskOf(LED_PIN);
    writeHooks[led.PORT] = (value, old): void => {
      if ((value ^ old) & ledMask & data[led.DDR]) circuit.ledLineChanged((value & ledMask) !== 0, this.cpu.cycles);
    };
  }
}

function maskOf(pin: Pin): number {
  return 1 << pin.bit;
}
