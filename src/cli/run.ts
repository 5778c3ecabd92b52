import type { Command } from 'commander';
import { InputError } from '../formats/input-error.ts';

/** Runs a command. A fault in the user's input or files gets one message; a bug keeps its stack trace. */
export async function run(program: Command): Promise<void> {
  // A reader such as `head` closes the pipe once it has enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

  await program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error))) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
}
