import type { Command } from 'commander';
import { InputError } from '../formats/input-error.ts';
import { printable } from './output.ts';

const EXIT_STATUS = { badInput: 1, badUsage: 2 };

/** A fault in the user's input or files gets one message, and fails the command. A bug keeps its stack trace. */
export function reportFault(error: unknown): undefined {
  if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exitCode = EXIT_STATUS.badInput;
}

function markUsageErrors(command: Command): void {
  command.exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_STATUS.badUsage));
  command.commands.forEach(markUsageErrors);
}

export async function run(program: Command): Promise<void> {
  // A reader such as `head` closes the pipe once it has enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  markUsageErrors(program);
  await program.parseAsync().catch(reportFault);
}
